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
import { PALE, Picture, Room, Rug, Scene, Shelf, Window } from "../../backdrops";
import {
  Adult,
  At,
  Ball,
  Block,
  Blocks,
  Hero,
  Limb,
  Pair,
  puff,
  Shadow,
  type Spot,
  Star,
  Table,
  Teddy,
} from "../../people";
import { Burst, Glint, Motion } from "../cues";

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

function ToyShelves(): JSX.Element {
  return (
    <>
      <path d={box(8, 42, 84, 140, 4)} fill={BROWN.light} />
      <path d={box(8, 86, 84, 5, 1) + box(8, 128, 84, 5, 1)} fill={BROWN.base} />
      <Blocks x={34} y={86} />
      <Ball x={74} y={86} />
      {[CORAL, SUN, GREEN, SKY].map((tone, i) => (
        <path key={tone.base} d={box(14 + i * 8, 100, 8, 28, 1)} fill={tone.base} />
      ))}
      <path d="M51 123v-9h7l4-8h14l5 8h6v9Z" fill={PURPLE.base} />
      <path d={oval(60, 123, 4) + oval(79, 123, 4)} fill={WHITE} />
      <Teddy x={30} y={41} scale={0.75} tone={PINK} />
      <path d="M52 33h32l-6 8H58Z" fill={CORAL.base} />
      <path d="M66 30V8l16 22Z" fill={WHITE} />
    </>
  );
}

export function TidyRoom(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <path d={box(228, 24, 82, 153, 2)} fill={PALE.white} />
        <path d={box(235, 31, 68, 146, 1)} fill={PALE.yellow} />
        <path d="M303 31l20-10V190l-20-13Z" fill={PALE.blue} />
      </Room>
      <ToyShelves />
      <Adult
        x={264}
        y={204}
        scale={0.92}
        look="mumPonytail"
        facing="left"
        face="laughing"
        arms="open"
      />
      <Ball x={44} y={192} tone={SKY} />
      <Block x={70} y={186} tone={GREEN} tilt={-12} />
      <Hero
        x={152}
        y={226}
        scale={1.05}
        look="shortBlond"
        facing="left"
        arms="holdOut"
        holding={<Teddy x={10} y={22} />}
      />
      <Solid d={box(26, 183, 90, 46, 5)} tone={CORAL} lit={[50, 190]} />
      <Star x={71} y={207} scale={1.4} fill={SUN.base} />
      <Glint x={108} y={36} scale={1.3} />
      <Glint x={126} y={56} scale={0.8} />
      <Glint x={206} y={204} scale={1.1} />
      <Glint x={226} y={224} scale={0.8} />
      <Glint x={14} y={206} />
    </Scene>
  );
}
