import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  MINT,
  SKY,
  SLATE,
  STONE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bush, Fence, Outdoors, Scene } from "../../backdrops";
import {
  Adult,
  At,
  Child,
  FrontHair,
  Hero,
  Limb,
  LOOKS,
  PosedLegs,
  puff,
  SKINS,
  type Spot,
} from "../../people";
import { Arrow, Motion, Rays } from "../cues";

export function HighSwing(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Patch d={oval(180, 218, 130, 16)} fill="#f8e3bd" />
        <Bush x={290} y={180} />
      </Outdoors>
      <Limb d="M62 12L14 214M272 12l44 202" color={CORAL.base} width={6} />
      <Adult
        x={68}
        y={228}
        scale={0.98}
        tilt={5}
        look="dadBeard"
        wearing={{ skin: SKINS.tan, hairColor: LOOKS.braidsPurple.hairColor }}
        stance="walk"
        arms="bothOut"
        face="laughing"
      />
      <Limb d="M118 12L172 172M206 12l52 134" color={BROWN.light} width={2.5} />
      <Limb d="M56 12H278" color={SKY.base} width={7} />
      <Motion d="M126 180q16 6 34 4M122 194q30 10 62 2M150 210q26 2 50-8" />
      <At x={214} y={154} tilt={-18}>
        <path d={box(-48, 3, 96, 9, 4)} fill={SUN.base} />
        <PosedLegs
          look={LOOKS.braidsPurple}
          legs={[
            [
              [20, 10],
              [38, 22],
            ],
            [
              [20, 4],
              [40, 10],
            ],
          ]}
          toes="up"
        />
        <Hero stance="upper" look="braidsPurple" arms="open" holding={<g />} />
      </At>
    </Scene>
  );
}

function Slide(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0-20h24M0-42h24M0-64h24M0-86h24" color={SUN.base} width={4} />
      <Limb d="M0 0V-126q12-18 24 0V0" color={SKY.shade} width={5} />
      <Solid
        d="M0-110H26C62-110 56-22 94-18V-4C42-4 50-96 24-98H0Z"
        tone={CORAL}
        lit={[30, -100]}
      />
    </At>
  );
}

export function QueuePusher(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Patch d={oval(160, 216, 200, 33)} fill="#f8e3bd" />
      </Outdoors>
      <Slide x={224} y={216} />
      <Child x={16} y={208} scale={0.66} look="braidsBlond" face="plain" />
      <Child x={52} y={214} scale={0.72} look="curlsYellow" face="plain" />
      <Arrow d="M18 98C24 26 160 14 186 68" x={188} y={73} tilt={66} />
      <Hero x={108} y={226} scale={1.02} tilt={-6} look="patkaBlue" />

      <Child
        x={172}
        y={224}
        scale={0.95}
        tilt={9}
        stance="run"
        look="ponytailSky"
        face="mischievous"
        arms="open"
      />
      <path d={puff(148, 226, 7, 4, 5)} fill={WHITE} stroke={STONE.base} stroke-width="1.3" />
    </Scene>
  );
}

function Plait(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g fill={LOOKS.braidsPurple.hairColor}>
        <path d="M92 0l20-10-3 7 7 3-7 3 3 7Z" />
        {[84, 72, 60, 48, 36, 24, 12, 0].map((x) => (
          <At key={x} x={x}>
            <path d={oval(0, 0, 9, 7)} />
            <Streak d="M-1-4l5 4-5 4" color={SLATE.light} width={1.5} />
          </At>
        ))}
      </g>
      <Limb d="M94-5v10" color={SUN.base} width={3} />
    </At>
  );
}

function StopBubble(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-22 19A29 29 0 1 1-8 28L-26 42Z" fill={WHITE} />
      <Patch d="M-9-22H9L22-9V9L9 22H-9L-22 9V-9Z" fill={CORAL.shade} />
      <Streak d="M-6 2V-10M-1.5 0V-14M3 0V-13M7.5 3V-8M-5 9l-7-7" color={WHITE} width={3.6} />
      <Patch d={box(-8, -2, 17.4, 16, 6)} fill={WHITE} />
    </At>
  );
}

export function PulledHair(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Fence />
        <Patch d={oval(160, 218, 200, 32)} fill="#f8e3bd" />
      </Outdoors>
      <Child
        x={76}
        y={224}
        tilt={-12}
        look="shortDungarees"
        wearing={{ hair: "spiky", top: GREEN }}
        stance="walk"
        face="mischievous"
        arms="bothOut"
      />
      <Plait x={196} y={118} facing="left" tilt={21} />
      <path d={box(107, 140, 14, 19, 6)} fill={SKINS.peach.base} />
      <path d="M114 146h6M114 152h6" stroke-width="1.2" />
      <Hero
        x={226}
        y={226}
        scale={1.08}
        tilt={-6}
        look="braidsPurple"
        wearing={{ hair: "buzz", top: MINT }}
        onHead={<FrontHair hair="bun" color={LOOKS.braidsPurple.hairColor} tie={SUN.base} />}
      />
      <Rays x={170} y={112} tilt={-35} color={CORAL.shade} />
      <Streak d="M162 148l-28 11m7-8-7 8 11 1" color={CORAL.shade} width={2.6} />
      <StopBubble x={282} y={54} />
    </Scene>
  );
}
