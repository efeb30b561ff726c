import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  STONE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Bush, Outdoors, Scene, Wash } from "../../backdrops";
import {
  Adult,
  type ArmPair,
  At,
  Hero,
  Limb,
  LOOKS,
  puff,
  Shadow,
  SKINS,
  type Spot,
} from "../../people";
import { rays, Splat } from "../cues";
import { Helmet } from "../props";

function Scooter(): JSX.Element {
  return (
    <>
      {[-42, 42].map((x) => (
        <At key={x} x={x}>
          <path d={oval(0, 0, 15)} fill={SLATE.base} />
          <path d={oval(0, 0, 8)} fill={SUN.base} stroke-width="1.2" />
          <path d={rays([0, 72, 144, 216, 288], 0, 8)} stroke-width="1.2" />
        </At>
      ))}
      <Limb d="M-42 0H18L38-24M-56-10q12-14 27 2" color={STEEL.base} width={3} />
      <path d={box(-31, -9, 58, 17, 7)} fill={CORAL.base} />
      <Limb d="M42 0L32-90M12-90H52" color={STEEL.base} width={4} />
      <Limb d="M40-18L36-52M8-90H20M44-90H56" color={CORAL.base} width={7} />
      <Streak
        d="M59-88q8 6 4 18M59-88q14 2 13 14M5-88q-8 6-4 18M5-88q-14 2-13 14"
        color={PURPLE.base}
        width={2.2}
      />
    </>
  );
}

function Trainer(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-8 8V-2q7-4 14-1Q17 0 17 8Z" fill={CORAL.shade} />
      <Streak d="M-6 6H15" color={WHITE} width={2} />
    </At>
  );
}

const HOLDING_KNEE: ArmPair = [
  [[-10, 16], [-18, 33], "spread"],
  [
    [9, 16],
    [24, 25],
  ],
];

/** Larger than other children's legs, so that the knee can be seen. */
function SoreLegs(): JSX.Element {
  const { skin } = LOOKS.braidsPurple;
  return (
    <>
      <Limb d="M-6 4L8 18 34 22" color={skin.base} width={11} />
      <Trainer x={38} y={22} tilt={-65} />
      <Limb d="M8 2L52-16 66 12" color={skin.base} width={13} />
      <path d="M-18-4H10l12-8 8 15L8 11l-9 7Q-22 12-18-4Z" fill={SKY.shade} />
      <Trainer x={67} y={15} />
      <At x={51} y={-14}>
        <Patch d={puff(0, 0, 6, 5.5, 7)} fill={CORAL.base} />
        <Streak d="M-5 0l5-4M-3 3l7-6M2 4l3-3" color="#b8203c" width={1.4} />
        <Streak d={rays([0, 35, 70, 105], 13, 21)} color={CORAL.shade} width={2.4} />
      </At>
    </>
  );
}

function Plaster(): JSX.Element {
  return (
    <At x={8} y={-13} tilt={25} scale={1.3}>
      <path d={box(-19, -8, 38, 16, 8)} fill={SKINS.golden.base} />
      <Patch d={box(-6, -5, 12, 10, 2)} fill={WHITE} />
      <Streak d="M-13-2h.1M-10 3h.1M13-2h.1M10 3h.1" color={SKINS.brown.base} width={1.8} />
    </At>
  );
}

export function GrazedKnee(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Wash from={124} fill="#c9edae" />
        <Bush x={156} y={132} />
        <Wash from={140} fill="#ebe7ee" />
        <path d="M0 140H320" />
      </Outdoors>
      <Adult
        x={266}
        y={154}
        scale={0.76}
        tilt={14}
        facing="left"
        stance="run"
        look="mumLong"
        face="worried"
        gaze={[3, 3]}
        arms="holdOut"
        holding={<Plaster />}
      />
      <Patch d={oval(246, 206, 66, 26)} fill={STONE.light} />
      {/* Flattened, so that it lies on its side. */}
      <g transform="matrix(.92 -.1 .58 .52 252 221)">
        <Scooter />
      </g>
      <At x={62} y={196} scale={1.25}>
        <Shadow x={18} y={20} r={54} />
        <SoreLegs />
        <Hero
          look="braidsPurple"
          stance="upper"
          wearing={{ outfit: "tee", hair: "bob" }}
          onBody={<Splat x={-3} y={6} scale={0.6} fill={BROWN.shade} />}
          arms={HOLDING_KNEE}
          holding={<g />}
          onHead={<Helmet tone={SKY} />}
        />
      </At>
    </Scene>
  );
}
