import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { BROWN, CORAL, GREEN, ORANGE, SKY, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Sparkle, Streak } from "../../../../../kit/art/shapes";
import { PALE, Room, Rug, Scene, Shelf } from "../../backdrops";
import {
  Adult,
  At,
  Chair,
  Child,
  FeelingContext,
  Hero,
  Limb,
  Pair,
  puff,
  type Spot,
  Teddy,
} from "../../people";
import { Burst, Motion } from "./cues";

function Painting(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-52, -40, 104, 80, 2)} fill={WHITE} />
      {[CORAL, SUN, SKY].map((tone, i) => (
        <Streak
          key={tone.base}
          d={`M${-40 + i * 7} 24C${-40 + i * 7} ${-36 + i * 10} ${30 - i * 7} ${-36 + i * 10} ${30 - i * 7} 24`}
          color={tone.base}
          width={7}
        />
      ))}
      <Streak d="M-43 31q10-6 20 0t22 0t22 0t22-1" color={GREEN.base} width={8} />
      <Patch d={oval(33, -19, 7)} fill={ORANGE.base} />
      <Streak
        d="M33-30v-3M44-19h3M41-11l2 2M25-27l-2-2M41-27l2-2M33-8v3"
        color={ORANGE.base}
        width={2}
      />
      <path d={oval(-45, -34, 3.5)} fill={CORAL.base} />
    </At>
  );
}

function Paintbrush(): JSX.Element {
  return (
    <At tilt={22}>
      <Limb d="M0 10V-18" color={BROWN.base} width={3.5} />
      <path d="M-4-19Q-9-29 1-38Q8-27 4-19Z" fill={CORAL.base} />
    </At>
  );
}

function PaintySmock(): JSX.Element {
  return (
    <>
      <path d="M-9-14H9l7 16v21H-16V2Z" fill={WHITE} />
      <Patch d={puff(-6, 4, 4, 3, 5)} fill={CORAL.base} />
      <Patch d={puff(6, 13, 4, 4, 5)} fill={SKY.base} />
      <Patch d={oval(4, -5, 3.5) + oval(-8, 16, 3)} fill={SUN.base} />
    </>
  );
}

export function PictureOnWall(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <path d={box(106, 12, 142, 108, 4)} fill={PALE.wood} />
      </Room>
      <Painting x={175} y={66} tilt={2} />
      <Sparkle x={108} y={24} r={11} fill={SUN.shade} />
      <Sparkle x={236} y={112} r={9} fill={SUN.shade} />
      <Adult x={284} y={214} look="teacherCurls" facing="left" arms="reachUp" />
      <Child x={160} y={232} scale={0.66} look="redCurls" face="excited" arms="reachUp" />
      <Child
        x={232}
        y={234}
        scale={0.66}
        look="buzzGreen"
        face="laughing"
        facing="left"
        arms="reachUp"
      />
      <Hero
        x={54}
        y={226}
        scale={1.12}
        look="spikyGreen"
        arms="holdOut"
        holding={<Paintbrush />}
        onBody={<PaintySmock />}
      />
    </Scene>
  );
}

function Storybook(): JSX.Element {
  return (
    <At x={-14} y={-2}>
      <path d={box(-33, -17, 66, 38, 3)} fill={CORAL.base} />
      <Pair>
        <path d="M0-15Q14-23 29-19V15Q14 12 0 18Z" fill={WHITE} stroke-width="1.5" />
      </Pair>
      <Teddy x={-14} y={11} scale={0.55} />
      <Motion d="M7-10l15-2M7-3l15-2M7 4l11-2" />
    </At>
  );
}

/** Comes from the mouth, unless there is a mouth to be seen. */
function BurpTrail(): JSX.Element | null {
  if (useContext(FeelingContext)) return null;
  return (
    <Streak d="M76 147q4 5 1 10M84 141q7 8 3 18M94 135q9 10 5 24" color={GREEN.shade} width={2.8} />
  );
}

export function LoudBurp(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream">
        <Shelf x={42} y={46} of="books" />
        <Rug fill="#cdbff5" />
      </Room>
      <Chair x={282} y={190} scale={1.2} facing="left" />
      <Adult
        x={282}
        y={190}
        scale={0.86}
        stance="chair"
        look="teacherBob"
        face="confused"
        facing="left"
        arms="hold"
        holding={<Storybook />}
      />
      <Burst x={156} y={76} scale={1.85} />
      <path d={puff(152, 82, 38, 29, 9)} fill={GREEN.light} />
      <Streak
        d="M138 76q8 6 7 16M147 68q14 10 12 27M157 61q19 13 16 37"
        color={GREEN.shade}
        width={3.5}
      />
      <path d="M127 103Q122 134 98 152Q138 142 150 111" fill={GREEN.light} />
      <Patch d="M126 100l2 10 19 6 5-12Z" fill={GREEN.light} />
      <Child
        x={198}
        y={218}
        scale={0.72}
        stance="floor"
        look="afroOrange"
        face="plain"
        facing="left"
        arms="point"
      />
      <Child
        x={262}
        y={236}
        scale={0.72}
        stance="floor"
        look="shortBlond"
        face="laughing"
        facing="left"
        arms="point"
      />
      <Hero x={62} y={226} scale={1.15} stance="floor" look="bobRed" />
      <BurpTrail />
    </Scene>
  );
}
