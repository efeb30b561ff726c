// The Emotion cards in which the alien meets something from Earth.
import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { Alien } from "../alien/figure";
import { Beach, Garden, Outdoors, Park, Scene, Tree } from "../backdrops";
import { At, Drop, Heart, Limb, puff, Shadow, type Spot } from "../people";
import { Fly, LeapingPuppy, ThievingGull } from "./creatures";

export function Puppy(): JSX.Element {
  return (
    <Scene>
      <Park />
      <Alien mood="happy" x={102} y={226} scale={1.45} />
      <Shadow x={246} y={224} r={40} />
      <LeapingPuppy x={252} y={182} scale={1.55} facing="left" tilt={-14} />
      <Heart x={202} y={84} scale={2} tilt={-12} />
      <Heart x={238} y={92} scale={1.3} tilt={14} />
      <Heart x={222} y={56} tilt={8} />
    </Scene>
  );
}

function OldSock(): JSX.Element {
  return (
    <At x={4} y={2} tilt={-6}>
      <Solid
        d="M-8 0H14V36q0 6 8 8l10 3c12 5 8 20-4 18L4 60Q-9 57-8 44Z"
        tone={CREAM}
        lit={[0, 20]}
      >
        <Patch d="M-8 7H14v6H-8ZM-8 19H14v6H-8ZM-8 43q14 1 13 17Q-9 57-8 43Z" fill={CORAL.base} />
        <Patch d="M30 46.500c14 4 10 20-2 18.500q-5-9 2-18.500Z" fill={CORAL.base} />
        <Patch d={puff(5, 34, 5, 3.5, 5) + puff(17, 55, 4.5, 3.5, 5)} fill="#a39a4e" />
      </Solid>
      <path d={oval(31, 56, 3.5, 4)} fill={SLATE.shade} stroke-width="1.2" />
    </At>
  );
}

export function Sock(): JSX.Element {
  return (
    <Scene>
      <Outdoors />
      <Patch d={puff(242, 150, 52, 62, 11)} fill="#b7d94b88" />
      <Alien mood="disgusted" x={112} y={226} scale={1.45} holding={<OldSock />} />
      <Streak
        d="M206 166q-8-12-17-9t-14-10t-16-8M254 150q-9-10 0-20t0-20t0-20M274 172q-8-10 1-19t1-19t1-19M230 112q-8-9-1-18t-2-18"
        color="#6f9c1f"
        width={3.5}
      />
      <Fly x={282} y={88} scale={1.3} facing="left" />
      <Fly x={204} y={84} scale={1.2} tilt={15} />
      <Fly x={296} y={196} scale={1.2} facing="left" />
    </Scene>
  );
}

function Petal(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0 0C6-10 22-9 22 0S6 10 0 0Z" fill={PINK.base} stroke-width="1.6" />
      <Streak d="M6 0h8" color={PINK.light} width={1.6} />
    </At>
  );
}

function BareStem(): JSX.Element {
  return (
    <>
      <Limb d="M-2 12Q2-12 22-30" color={GREEN.shade} width={2.4} />
      <path d="M6-10q12-8 20 3q-12 6-20-3Z" fill={GREEN.base} />
      <Petal x={27} y={-31} scale={0.8} tilt={25} />
      <path d={oval(24, -33, 7.5)} fill={SUN.base} />
      <Streak d="M21-35h.1M26-36h.1M24-31h.1" color={ORANGE.shade} width={1.8} />
    </>
  );
}

export function Flower(): JSX.Element {
  return (
    <Scene>
      <Outdoors sky="grey">
        <Tree x={278} y={184} scale={0.6} tilt={14} />
      </Outdoors>
      <Streak
        d="M4 46q30 8 56-8M4 176q20 5 40-2M176 110q34-2 56-30c12-18-12-26-14-12M222 132q46-8 70-48c10-20-16-24-16-10M240 46q26-2 44-22"
        color={WHITE}
        width={4}
      />
      <Alien mood="sad" x={102} y={226} scale={1.5} holding={<BareStem />} />
      <Petal x={214} y={112} tilt={-50} scale={1.2} />
      <Petal x={256} y={122} tilt={-20} scale={1.2} />
      <Petal x={250} y={86} tilt={-75} scale={1.1} />
      <Petal x={288} y={100} tilt={-35} />
      <Petal x={280} y={52} tilt={-15} />
      <Petal x={244} y={36} tilt={-50} scale={0.85} />
    </Scene>
  );
}

export function Seagull(): JSX.Element {
  return (
    <Scene>
      <Beach />
      <path d="M192 196h92l24 36H176Z" fill={CORAL.light} />
      <Streak
        d="M214 198l-6 32M240 198l2 32M264 198l12 32M190 208h98M184 220h112"
        color={WHITE}
        width={3}
      />
      <path d={oval(242, 212, 32, 10)} fill={WHITE} />
      <Streak d={oval(242, 212, 20, 5.5)} color={STEEL.shade} width={1.4} />
      <Streak
        d="M236 212h.1M246 210h.1M252 214h.1M272 128h.1M262 148h.1M266 166h.1M252 186h.1"
        color={BROWN.base}
        width={3.5}
      />
      <Alien mood="angry" x={94} y={226} scale={1.4} />
      <path d="M142 222l6 5M130 226v6M152 214l8 1" />
      <ThievingGull x={218} y={76} scale={1.2} tilt={-8} />
    </Scene>
  );
}

export function Sprinkler(): JSX.Element {
  return (
    <Scene>
      <Garden />
      <Limb d="M296 204V150h-14v8" color={STEEL.shade} width={6} />
      <Limb d="M289 141h14" color={CORAL.base} width={4} />
      <Limb
        d="M282 162C282 200 300 226 262 226C228 226 236 196 256 204C276 216 222 246 204 192"
        color={ORANGE.base}
        width={7}
      />
      <path
        d="M195 166C186 134 176 116 160 110q-6-9 5-11q-9-14-1-19q7-2 12 8q-3-26 8-28q10 1 7 26q9-22 18-17q7 6-4 24q14-12 19-4q3 7-12 16Q202 128 203 165Z"
        fill={SKY.base}
      />
      <Streak d="M197 148q-3-24-14-44M198 122l5-16" color={WHITE} width={3} />
      <Alien
        mood="surprised"
        x={116}
        y={226}
        scale={1.45}
        holding={<path d={box(-4.5, -16, 9, 16, 2)} fill={STEEL.base} />}
      />
      <Drop x={176} y={42} tilt={170} scale={1.4} />
      <Drop x={212} y={50} tilt={205} scale={1.4} />
      <Drop x={238} y={76} tilt={230} scale={1.4} />
      <Drop x={234} y={116} tilt={280} scale={1.2} />
    </Scene>
  );
}
