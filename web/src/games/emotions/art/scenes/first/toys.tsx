import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import {
  Bunting,
  Fence,
  Outdoors,
  PALE,
  Picture,
  Room,
  Rug,
  Scene,
  Shelf,
  Window,
} from "../../backdrops";
import {
  At,
  Block,
  Child,
  Hero,
  Limb,
  LOOKS,
  Pair,
  puff,
  Shadow,
  type Spot,
  Star,
  Table,
} from "../../people";
import { Burst, Motion } from "./effects";
import { BentLegs } from "./legs";

function Stuffing(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={puff(0, 0, 9, 7, 7)} fill={WHITE} stroke-width="1.5" />
      <Streak d="M-3 1q3 3 6-1" color={STEEL.shade} width={1.2} />
    </At>
  );
}

/** Lies along x, from the shoulder at the origin to the paw. */
function TeddyArm(): JSX.Element {
  return (
    <>
      <path d="M0-9Q12-6 24-14C48-24 54 10 32 12Q14 15 0 9l4-5-5-3 5-4Z" fill={BROWN.base} />
      <Patch
        d={oval(29, -1, 6) + oval(34, -11, 2.4) + oval(40, -5, 2.4) + oval(39, 3, 2.4)}
        fill={BROWN.light}
      />
    </>
  );
}

function TornTeddy(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Shadow r={48} />
      <At x={16} y={-56} tilt={35} scale={0.92}>
        <TeddyArm />
      </At>
      <Solid d={oval(0, -34, 30, 33)} tone={BROWN} lit={[-8, -50]}>
        <Patch d={oval(2, -28, 17, 20)} fill={BROWN.light} />
      </Solid>
      <Pair>
        <path d={oval(27, -13, 15, 14)} fill={BROWN.base} />
        <Patch d={oval(28, -12, 8)} fill={BROWN.light} />
      </Pair>
      <path d="M-24-60l11 4 3 8 9-2 2 10 9 1 6 16-13-6-6 4-6-9-8 2-3-7-10 1Z" fill={SLATE.shade} />
      <Stuffing x={-12} y={-43} scale={0.75} />
      <Stuffing x={-30} y={-50} scale={1.25} />
      <At x={4} y={-88} tilt={10}>
        <Pair>
          <path d={oval(25, -22, 12)} fill={BROWN.base} />
          <Patch d={oval(26, -23, 6)} fill={BROWN.light} />
        </Pair>
        <Solid d={oval(0, 0, 32, 28)} tone={BROWN} lit={[-10, -16]} />
        <Patch d={oval(0, 10, 14, 11)} fill={BROWN.light} />
        <Patch d={oval(-13, -4, 3.4) + oval(13, -4, 3.4) + oval(0, 5, 5, 3.5)} fill={INK} />
        <path d="M0 8v6M-5 15H5" stroke-width="1.6" />
        <path d="M-12 23L12 35V23L-12 35Z" fill={SKY.base} />
      </At>
    </At>
  );
}

export function BrokenTeddy(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue">
        <Shelf x={170} y={48} of="books" />
        <Window x={272} y={48} scale={0.8} curtains={PALE.yellow} />
        <Rug fill="#fbc9bb" />
      </Room>
      <Hero x={66} y={216} scale={1.12} look="shortBlond" arms="bothOut" />
      <TornTeddy x={246} y={220} scale={1.12} />
      <At x={172} y={200} facing="left" tilt={24} scale={1.15}>
        <TeddyArm />
        <Stuffing x={-4} />
      </At>
      <Stuffing x={192} y={184} scale={0.6} />
      <Stuffing x={196} y={228} scale={0.65} />
      <Motion d="M196 156l-12-6M194 168l-14 2M202 146l-6-11" />
    </Scene>
  );
}

function Clown(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <Limb d="M8 28q20 6 30-8" color={SKY.base} width={7} />
        <path d={puff(41, 16, 5, 5, 5)} fill={WHITE} />
        <path d={puff(24, -7, 9, 11, 6)} fill={ORANGE.base} />
      </Pair>
      <path d={puff(0, 26, 21, 7, 9)} fill={PINK.base} />
      <Solid d={oval(0, 0, 24, 23)} tone={CREAM} lit={[-8, -10]} />
      <path d="M-15-19L0-47 15-19Q0-14-15-19Z" fill={GREEN.base} />
      <path d={oval(0, -47, 4.5)} fill={CORAL.base} />
      <Pair>
        <Patch d={oval(9, -7, 2.6, 3.6)} fill={INK} />
        <Patch d={oval(17, 3, 4)} fill={PINK.base} />
      </Pair>
      <path d="M-12 7Q0 12 12 7Q10 19 0 19T-12 7Z" fill={CORAL.shade} />
      <path d={oval(0, 1, 5.5)} fill={CORAL.base} />
    </At>
  );
}

export function JackInTheBox(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <Picture x={40} y={36} />
        <Rug fill="#c8e4f7" />
      </Room>
      <Burst x={224} y={76} scale={4} fill="#fff2ae" />
      <Table x={214} y={226} width={150} scale={0.8} />
      <At x={206} y={188}>
        <Limb
          d="M0-38c-24-2-20-17 2-15s16 9 2 6s-22-21 2-19s16 9 2 6s-22-21 2-19s14 8 2 5q-8-3-2-12"
          color={STEEL.base}
          width={2.4}
        />
        <At x={25} y={-42} tilt={-28}>
          <path d={box(0, -3, 46, 7, 2)} fill={PURPLE.shade} />
        </At>
        <Limb d="M-25-20h-10v10h-8" color={SUN.base} width={3} />
        <Solid d={box(-26, -42, 52, 42, 3)} tone={PURPLE} lit={[-14, -32]} />
        <Star y={-20} scale={1.5} fill={SUN.base} />
      </At>
      <Clown x={218} y={62} tilt={8} scale={1.08} />
      <Motion d="M180 138l-8-26M168 142l-10-16M238 128l8-18" />
      <Hero
        x={82}
        y={224}
        scale={1.12}
        look="ponytailHearingAid"
        stance="wheelchair"
        arms="holdOut"
      />
    </Scene>
  );
}

export function KickedTower(): JSX.Element {
  const kicker = { x: 260, y: 186, facing: "left", tilt: -12 } as const;
  return (
    <Scene>
      <Room tint="cream">
        <Bunting />
        <Rug fill="#cfe9c0" />
      </Room>
      <Hero
        x={58}
        y={224}
        scale={1.05}
        look="spikyGreen"
        holding={<Block y={12} tone={PURPLE} />}
      />
      <Burst x={203} y={176} scale={1.5} />
      <Block x={180} y={222} scale={1.5} tone={SKY} />
      <Block x={178} y={193} scale={1.5} tone={CORAL} tilt={-14} />
      <Block x={178} y={160} scale={1.5} tone={GREEN} tilt={-24} />
      <Block x={172} y={127} scale={1.5} tone={SUN} tilt={-8} />
      <Block x={166} y={94} scale={1.5} tone={PURPLE} tilt={-34} />
      <Block x={144} y={62} scale={1.5} tone={ORANGE} tilt={-56} />
      <Block x={132} y={178} scale={1.4} tone={PINK} tilt={-40} />
      <Block x={128} y={230} scale={1.4} tone={SUN} />
      <Motion d="M152 42q18 2 28 14M178 72q10 4 16 14M192 104q8 6 10 16M124 140q2-14 12-22M214 200q8 14 24 18M226 198q6 8 16 11" />
      <Shadow x={268} y={223} r={26} />
      <BentLegs
        {...kicker}
        look={LOOKS.gingerStripes}
        back={[
          [-2, 15],
          [-5, 29],
        ]}
        front={[
          [22, 6],
          [44, 2],
        ]}
      />
      <Child {...kicker} look="gingerStripes" stance="upper" arms="holdOut" face="mischievous" />
    </Scene>
  );
}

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
        <Fence />
        <Patch d={oval(150, 216, 170, 27)} fill="#f8e3bd" />
      </Outdoors>
      <Hero x={66} y={224} scale={1.12} look="curlsYellow" arms="bothOut" wearing={{ top: SKY }} />
      <Motion d="M118 126l22-3M120 140l16-2M126 172l18-2M290 196h16M286 208h22" />
      <Truck x={184} y={146} scale={1.12} facing="left" tilt={4} />
      <Child
        x={246}
        y={224}
        scale={1.08}
        tilt={-11}
        look="braidsBlond"
        facing="left"
        stance="walk"
        arms="bothOut"
        face="mischievous"
      />
    </Scene>
  );
}
