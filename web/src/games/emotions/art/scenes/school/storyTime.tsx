import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { BLUSH, CORAL, GREEN, ORANGE, SKY, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { PALE, Room, Scene, Shelf } from "../../backdrops";
import {
  Adult,
  type ArmPair,
  At,
  Chair,
  Child,
  FeelingContext,
  Hero,
  MOUTH,
  Pair,
  type Spot,
  Teddy,
} from "../../people";
import { Motion, SoundWaves } from "../cues";

const GAS = "#f1f8c4";
const HAND_ON_TUMMY: ArmPair = [
  [[-17, 15], [8, 21], "spread"],
  [
    [13, 13],
    [29, 14],
  ],
];

function Bubble(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, 4)} fill={ORANGE.light} stroke={ORANGE.shade} stroke-width="1" />
      <Patch d={oval(-1.3, -1.3, 1.3)} fill={WHITE} />
    </At>
  );
}

function FizzyDrink(): JSX.Element {
  const bottle = "M-4-30V-24Q-11-19-11-11V18q0 5 5 5H6q5 0 5-5V-11Q11-19 4-24V-30Z";
  return (
    <At x={8}>
      <Patch d={bottle} fill={SKY.light} />
      <Patch d={box(-11, 4, 22, 19, 4)} fill={ORANGE.base} />
      <Streak d="M-4 17h.1M5 14h.1M1 9h.1" color={WHITE} />
      <path d={bottle} />
      <path d={box(-6, -33, 12, 4, 2)} fill={WHITE} stroke-width="1.4" />
      <Bubble x={2} y={-8} scale={0.7} />
      <Bubble y={-40} scale={0.7} />
      <Bubble x={4} y={-50} />
    </At>
  );
}

/** Billows from a mouth at the origin, until the child's feeling needs the face. */
function Burp(spot: Spot): JSX.Element {
  const isOver = useContext(FeelingContext) !== null;
  const cloud =
    "C56-26 50-40 62-48C56-66 78-78 90-68C100-84 126-78 126-60C146-58 148-32 130-26C132-8 110 0 98-9C88 2 72 0 66-5";
  return (
    <At {...spot}>
      {!isOver && (
        <>
          <path d={oval(-2, 0, 12, 10)} fill={MOUTH} />
          <Patch d={oval(-4, 5.5, 6, 3)} fill={BLUSH} />
        </>
      )}
      <path
        d={isOver ? `M60-18${cloud}Q54-8 60-18Z` : `M2-2Q38-4 52-20${cloud}Q38 8 2 2Z`}
        fill={GAS}
      />
      <Streak
        d="M70-20q22 2 30-14c4-14-16-18-18-6q0 6 7 5M104-20q16 0 18-14"
        color={GREEN.shade}
        width={2}
      />
      <Bubble x={76} y={-56} scale={1.3} />
      <Bubble x={110} y={-58} scale={1.8} />
      <Bubble x={131} y={-42} />
      <SoundWaves x={120} y={-66} tilt={-35} scale={0.9} />
      <SoundWaves x={76} y={-69} tilt={-115} scale={0.9} />
    </At>
  );
}

function Storybook(): JSX.Element {
  return (
    <At x={-12} y={-4}>
      <path d={box(-33, -17, 66, 38, 3)} fill={CORAL.base} />
      <Pair>
        <path d="M0-15Q14-23 29-19V15Q14 12 0 18Z" fill={WHITE} stroke-width="1.5" />
      </Pair>
      <Teddy x={-14} y={11} scale={0.55} />
      <Motion d="M7-10l15-2M7-3l15-2M7 4l11-2" />
    </At>
  );
}

export function LoudBurp(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue">
        <Shelf x={42} y={32} of="books" />
        <Patch d={oval(160, 216, 158, 23)} fill={PALE.violet} />
      </Room>
      <Chair x={282} y={186} scale={1.15} facing="left" />
      <Adult
        x={282}
        y={186}
        scale={0.84}
        stance="chair"
        look="teacherBob"
        face="surprised"
        facing="left"
        gaze={[3.5, 1]}
        arms="hold"
        holding={<Storybook />}
      />
      <Child
        x={240}
        y={234}
        scale={0.7}
        tilt={4}
        stance="floor"
        look="afroOrange"
        face="surprised"
        gaze={[-3.5, -1]}
        arms="coverEars"
      />
      <Child
        x={178}
        y={224}
        scale={0.7}
        stance="floor"
        look="shortBlond"
        face="amused"
        facing="left"
        gaze={[3, -1.5]}
        arms="pointUp"
      />
      <Hero
        x={80}
        y={230}
        scale={1.18}
        look="bobRed"
        facing="left"
        gaze={[-3, 0]}
        arms={HAND_ON_TUMMY}
        holding={<FizzyDrink />}
      />
      <Burp x={88} y={129} />
    </Scene>
  );
}
