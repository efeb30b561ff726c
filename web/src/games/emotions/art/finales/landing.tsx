// The Emotion cards that happen beside the ship.
import type { JSX } from "preact";
import { CORAL, ORANGE, SKY, SLATE, SUN, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, Streak } from "../../../../kit/art/shapes";
import { Alien } from "../alien/figure";
import { Outdoors, Scene, Wash } from "../backdrops";
import { At, Child, Drop, Limb, type LookName, puff, type Spot, Star } from "../people";
import { Ship } from "./ship";

const RAIN = [
  [14, 14],
  [46, 28],
  [10, 112],
  [196, 96],
  [226, 150],
  [306, 104],
  [296, 150],
  [208, 196],
  [304, 200],
  [12, 160],
]
  .map(([x, y]) => `M${x} ${y}l-4 12`)
  .join("");

export function Thunder(): JSX.Element {
  return (
    <Scene>
      <Wash fill="#8a90cc" />
      <Patch d={oval(262, 124, 58, 76)} fill="#a9acde" />
      <Patch d="M0 166Q70 142 150 168Q240 146 320 164V240H0Z" fill="#5f9c98" />
      <Wash from={192} fill="#79b596" />
      <Streak d={RAIN} color={SKY.light} width={2} />
      <path d="M254 56l-20 62h22l-14 66 50-86h-24l18-42Z" fill={SUN.base} />
      <Streak
        d="M228 186l-10-5M256 188l11-4M226 100l-11-3M286 124l10 6"
        color={SUN.light}
        width={3}
      />
      <path d={puff(256, 36, 54, 25, 10)} fill={SLATE.base} />
      <Streak d="M222 32q4-10 15-7M262 46q10 6 18-3" color={SLATE.light} width={3} />
      <Ship x={112} y={228} scale={1.6} clearance={70} />
      <Alien mood="scared" x={112} y={230} scale={1.12} />
    </Scene>
  );
}

function Clapper({ look, ...spot }: Spot & { look: LookName }): JSX.Element {
  return (
    <At {...spot} facing="left">
      <Child look={look} face="happy" arms="bothOut" />
      <Streak d="M53-73l5-9M58-64l11-3M56-52l9 5" color={ORANGE.shade} width={3} />
    </At>
  );
}

export function Flag(): JSX.Element {
  return (
    <Scene>
      <Outdoors />
      <Patch d={oval(58, 186, 62, 14)} fill={WHITE} />
      <Streak d={oval(58, 186, 52, 9.5)} color={CORAL.base} width={3} />
      <Limb d="M22 136V34" color={WHITE} width={2} />
      <path d="M24 34q12-7 23 0t23 0V66q-12 7-23 0t-23 0Z" fill={SKY.base} />
      <Star x={46} y={50} scale={1.3} fill={SUN.base} />
      <Ship x={56} y={186} scale={1.1} />
      <Clapper look="bobRed" x={250} y={178} scale={0.58} />
      <Clapper look="afroOrange" x={292} y={236} scale={0.68} />
      <Alien mood="proud" x={150} y={228} scale={1.3} />
    </Scene>
  );
}

export function Puddle(): JSX.Element {
  return (
    <Scene>
      <Outdoors />
      <Ship x={36} y={188} scale={1.3} steps />
      <Child
        look="spikyGreen"
        face="surprised"
        arms="down"
        x={248}
        y={180}
        scale={0.55}
        facing="left"
      />
      <Child
        look="braidsBlond"
        face="laughing"
        arms="hold"
        x={296}
        y={178}
        scale={0.55}
        facing="left"
      />
      <path
        d="M92 214q-4-13 30-13q40-7 76 0q40 0 34 13q14 14-30 16q-40 8-74 0q-48 0-36-16Z"
        fill={SKY.base}
      />
      <Streak d="M112 222q14 4 28 4M186 226l20-2" color={SKY.light} width={2.5} />
      <Child
        look="puffsPink"
        face="surprised"
        arms="hold"
        x={276}
        y={237}
        scale={0.56}
        facing="left"
      />
      <Streak d="M76 150q16 6 22 24M84 146q10 4 15 13" color={SLATE.light} width={2.2} />
      <Alien mood="embarrassed" x={166} y={218} scale={1.25} tilt={-6} />
      <Drop x={88} y={204} tilt={130} scale={1.2} />
      <Drop x={226} y={200} tilt={-130} scale={1.2} />
      <Drop x={74} y={220} tilt={100} />
    </Scene>
  );
}
