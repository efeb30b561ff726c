import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Beach, Outdoors, Playground, Scene } from "../../backdrops";
import {
  At,
  Child,
  Hero,
  type LegPose,
  Limb,
  LOOKS,
  Pair,
  PosedLegs,
  puff,
  Shadow,
  type Spot,
} from "../../people";
import { Motion, Pull } from "../cues";

function Truck(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-34, -2, 68, 12, 3)} fill={SLATE.light} />
      <Solid d="M-40-26H8V-2H-33Z" tone={SUN} lit={[-26, -22]} />
      <Streak d="M-24-20v12M-12-20v12M0-20v12" color={SUN.shade} width={2.5} />
      <Solid d="M11 8V-26H27l10 16V8Z" tone={CORAL} lit={[16, -16]} />
      <path d="M16-21h9l6 11H16Z" fill={SKY.light} stroke-width="1.4" />
      <Pair>
        <path d={oval(20, 11, 9.5)} fill={SLATE.base} />
        <Patch d={oval(20, 11, 4)} fill={STEEL.base} />
      </Pair>
    </At>
  );
}

export function SnatchedTruck(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Patch d={oval(150, 216, 170, 27)} fill="#f8e3bd" />
      </Outdoors>
      <Truck x={166} y={162} scale={1.2} tilt={-4} />
      <Hero
        x={68}
        y={224}
        scale={1.12}
        tilt={3}
        look="curlsYellow"
        arms="tug"
        holding={<g />}
        wearing={{ top: SKY }}
      />
      <Child
        x={246}
        y={226}
        scale={1.08}
        tilt={-11}
        look="braidsBlond"
        wearing={{ hair: "bob", top: PURPLE }}
        facing="left"
        stance="walk"
        arms="tug"
        face="mischievous"
      />
      <Pull x={170} y={104} tilt={-4} />
      <Motion d="M140 198l34-2M156 207l30-2" />
    </Scene>
  );
}

const SAND: Tone = { base: "#f6c667", shade: "#dfa244", light: "#ffe9b0" };

function Tower(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid
        d="M-20 0l3-44-3-4v-14h9v7h7v-7h8v7h7v-7h9v14l-3 4 3 44Z"
        tone={SAND}
        lit={[-10, -40]}
      />
      <path
        d="M-4-28v-7a4 4 0 0 1 8 0v7ZM-7 0v-11a7 7 0 0 1 14 0V0Z"
        fill={BROWN.shade}
        stroke-width="1.3"
      />
    </At>
  );
}

function FlaggedTower(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0-60V-86l19 7-19 7" fill={CORAL.base} />
      <Tower />
    </At>
  );
}

function Shovel(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0-24V10l-7 10H7L0 10" color={CORAL.base} width={4} />
      <Solid
        d="M-14-20v-17Q-12-51 0-55Q12-51 14-37v17Z"
        tone={CORAL}
        lit={[-6, -40]}
        shine="M-7-28v-11"
      />
      <path d="M0-20v-14" stroke-width="1.4" />
    </At>
  );
}

const STAMPING: LegPose[] = [
  [
    [-2, 15],
    [-3, 30],
  ],
  [
    [20, -12],
    [31, 4],
  ],
];

export function StampedCastle(): JSX.Element {
  return (
    <Scene>
      <Beach />
      <Hero
        x={60}
        y={224}
        look="curlsMint"
        wearing={{ shorts: true, barefoot: true }}
        holding={<Shovel tilt={160} scale={0.62} />}
      />
      <FlaggedTower x={134} y={226} scale={1.05} />
      <Tower x={178} y={208} tilt={-20} scale={0.8} />
      <Solid
        d="M152 228l2-32h9v6h8l7-8 9 6 9-12h30l8 12q18 8 20 28Z"
        tone={SAND}
        lit={[180, 200]}
      />
      <path d="M204 194l-6 11 8 7-6 11M220 194l5 11-6 7 9 9M180 202l-5 10 5 7" stroke-width="1.5" />
      <At x={264} y={178} scale={1.3} facing="left">
        <Shadow x={-8} y={36} r={20} />
        <PosedLegs look={LOOKS.shortBlond} legs={STAMPING} />
        <Child look="shortBlond" stance="upper" face="mischievous" facing="left" tilt={3} />
      </At>
      <path d="M196 152l6 20M208 150l3 16M188 170l9 11" stroke-width="2.5" />
      <path
        d={
          puff(182, 138, 6, 5, 5) +
          puff(166, 124, 3, 3, 5) +
          puff(246, 202, 5, 4, 5) +
          puff(262, 230, 6, 4, 6) +
          puff(190, 118, 4, 3, 5)
        }
        fill={SAND.base}
        stroke-width="1.4"
      />
    </Scene>
  );
}

function Bucket({ tone, ...spot }: Spot & { tone: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-14-25C-14-46 14-46 14-25" />
      <Solid d="M-15-25l4 25h22l4-25Z" tone={tone} lit={[-8, -18]} />
      <path d={box(-17, -28, 34, 6, 3)} fill={tone.base} />
    </At>
  );
}

export function SharedToys(): JSX.Element {
  return (
    <Scene>
      <Playground />
      <path d="M34 186H286l28 44H6Z" fill={SAND.light} />
      <path d={box(30, 180, 260, 9, 3) + box(2, 227, 316, 11, 3)} fill={BROWN.base} />
      <Hero x={78} y={220} scale={1.08} look="patkaBlue" arms="holdOut" />
      <Child
        x={246}
        y={220}
        scale={1.08}
        look="redCurls"
        face="laughing"
        facing="left"
        arms="holdOut"
        holding={<Shovel x={6} y={-2} tilt={62} />}
      />
      <Solid d="M124 222q12-24 30-22t30 22Z" tone={SAND} lit={[146, 204]} />
      <Bucket x={196} y={222} tone={SKY} />
      <path
        d="M140 10h46q16 0 16 16V58l12 24-22-10q-2 2-6 2H140q-16 0-16-16V26q0-16 16-16Z"
        fill={WHITE}
      />
      <Tower x={145} y={66} scale={0.5} />
      <Tower x={181} y={66} scale={0.5} />
      <FlaggedTower x={163} y={67} scale={0.6} />
    </Scene>
  );
}
