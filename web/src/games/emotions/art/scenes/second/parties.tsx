import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bunting, GROUND, PALE, Room, Rug, Scene, SchoolHall } from "../../backdrops";
import { Adult, At, Child, Hero, Limb, Pair, Shadow, type Spot, Star, Table } from "../../people";
import { Burst, Motion } from "./cues";

function PartyHat({ tone }: { tone: Tone }): JSX.Element {
  return (
    <At y={-32} tilt={-8}>
      <path d="M-14 0L0-32L14 0Q0 6-14 0Z" fill={tone.base} />
      <Streak d="M-7-9l13-3M-3-19l6-1" color={WHITE} width={3} />
      <path d={oval(0, -33, 4)} fill={SUN.base} />
    </At>
  );
}

function Present({ tone, ...spot }: Spot & { tone: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <path d="M0-28q8-14 13-7t-13 7Z" fill={SUN.base} />
      </Pair>
      <Solid d={box(-17, -28, 34, 28, 3)} tone={tone} lit={[-8, -22]} />
      <path d="M-4-28h8V0h-8Z" fill={SUN.base} stroke-width="1.4" />
    </At>
  );
}

function Note(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M0 0v-16l13-3v16" color={VIOLET.shade} width={2.6} />
      <Patch d={oval(-3.5, 0, 4.8, 3.8) + oval(9.5, -3, 4.8, 3.8)} fill={VIOLET.shade} />
    </At>
  );
}

function Cake(): JSX.Element {
  return (
    <At x={14} y={-4}>
      <Patch d={oval(0, -54, 42, 25)} fill="#fff4bdcc" />
      <Solid d={box(-34, -38, 68, 36, 6)} tone={BROWN} lit={[-14, -30]} />
      <Streak d="M-31-12H31" color={CREAM.base} width={4} />
      <path
        d="M-35-26v-7q0-7 7-7h56q7 0 7 7v7q-7 11-14 0q-7 11-14 0q-7 11-14 0q-7 11-14 0q-7 11-14 0Z"
        fill={PINK.base}
      />
      {[SKY, GREEN, PURPLE, CORAL, MINT].map((tone, i) => (
        <g key={tone.base} transform={`translate(${i * 13 - 26} -37)`} stroke-width="1.3">
          <path d={box(-2.5, -16, 5, 16, 1)} fill={tone.base} />
          <path d="M0-31q-9 13 0 13t0-13Z" fill={SUN.base} stroke={ORANGE.shade} />
        </g>
      ))}
      <path d={box(-42, -4, 84, 6, 3)} fill={WHITE} />
    </At>
  );
}

export function BirthdayCake(): JSX.Element {
  const crown = <path d="M-19-29l-4-24 13 10 10-15 10 15 13-10-4 24Q0-34-19-29Z" fill={SUN.base} />;
  return (
    <Scene>
      <Room tint="blue">
        <Bunting />
        <Rug fill={PALE.pink} />
      </Room>
      <Child
        x={36}
        y={206}
        scale={0.74}
        look="ponytailSky"
        face="laughing"
        arms="hold"
        onHead={<PartyHat tone={PINK} />}
      />
      <Note x={18} y={58} tilt={-10} />
      <Note x={54} y={68} scale={0.8} />
      <Note x={170} y={54} tilt={10} />
      <Adult
        x={284}
        y={228}
        look="mumAfro"
        face="laughing"
        facing="left"
        stance="walk"
        arms="bothOut"
        holding={
          <At y={8}>
            <Cake />
          </At>
        }
      />
      <Present x={188} y={226} tone={CORAL} scale={1.15} />
      <Present x={226} y={230} tone={MINT} scale={0.8} />
      <Hero x={114} y={226} scale={1.12} look="buzzGreen" onHead={crown} />
    </Scene>
  );
}

function Sofa(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Shadow r={90} />
      <Pair>
        <path d={box(66, -10, 9, 10, 2)} fill={BROWN.shade} />
      </Pair>
      <Solid d={box(-78, -80, 156, 60, 16)} tone={CORAL} lit={[-20, -70]} />
      <path d="M0-78v38" />
      <path d={box(-76, -28, 152, 20, 4)} fill={CORAL.shade} />
      <Pair>
        <path d={box(0, -42, 70, 18, 7)} fill={CORAL.base} />
        <path d={box(66, -56, 22, 48, 10)} fill={CORAL.base} />
      </Pair>
    </At>
  );
}

const CONFETTI = [
  { tone: CORAL, d: "M132 40l5 4M204 14l-4 5M290 20l5 3M126 118l5-3" },
  { tone: SKY, d: "M152 22l-3 6M262 16l5 4M312 52l-3 5M122 78l4 4" },
  { tone: GREEN, d: "M178 34l5-3M276 42l2 6M130 20l-5 2M112 52l3-5" },
];

export function HidingFriends(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream">
        <path d={box(10, 22, 92, 154, 3)} fill={PALE.white} />
        <path d="M17 176V29h78V176Z" fill={PALE.glass} />
        <path d="M17 29L-6 16V194l23-18Z" fill={PALE.wood} />
      </Room>
      <Burst x={224} y={96} scale={2.4} />
      {CONFETTI.map(({ tone, d }) => (
        <Streak key={d} d={d} color={tone.base} width={4} />
      ))}
      <Child
        x={222}
        y={134}
        scale={0.72}
        stance="run"
        look="shortGlasses"
        face="laughing"
        facing="left"
        arms="open"
        onHead={<PartyHat tone={GREEN} />}
      />
      <Motion d="M218 142v6M230 143v6M242 140v8" />
      <Child
        x={168}
        y={154}
        scale={0.72}
        tilt={14}
        stance="upper"
        look="redCurls"
        face="excited"
        facing="left"
        arms="reachUp"
        onHead={<PartyHat tone={PURPLE} />}
      />
      <Child
        x={274}
        y={154}
        scale={0.72}
        tilt={12}
        stance="upper"
        look="curlsYellow"
        face="laughing"
        arms="reachUp"
        onHead={<PartyHat tone={SKY} />}
      />
      <Sofa x={226} y={228} />
      <Hero x={62} y={GROUND} scale={1.1} stance="walk" look="puffsPink" />
    </Scene>
  );
}

function RabbitInHat(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M-23-38H23L26 0H-26Z" tone={SLATE} lit={[-12, -20]} />
      <path d="M-23-34H23l1 12H-24Z" fill={CORAL.base} />
      <path d={oval(0, -38, 37, 8)} fill={SLATE.base} />
      <Patch d={oval(0, -39, 22, 4.5)} fill={INK} />
      <path d="M-15-38Q-23-58-10-74H10Q23-58 15-38Q0-34-15-38Z" fill={WHITE} />
      <Pair>
        <Limb d="M13-63l12-7" color={WHITE} width={7} />
        <path d="M2-96Q0-134 15-134Q26-126 13-94Z" fill={WHITE} />
        <Streak d="M9-103l5-21" color={PINK.base} width={4} />
      </Pair>
      <path d={oval(0, -85, 20, 17)} fill={WHITE} />
      <Pair>
        <Patch d={oval(8, -88, 2.4, 3.2)} fill={INK} />
        <Patch d={oval(13, -80, 3.5, 2.4)} fill={PINK.light} />
        <path d="M0-81q1 7 6 4M17-83l9-2M17-80l9 2" stroke-width="1.2" />
      </Pair>
      <Patch d={oval(0, -82, 3, 2.2)} fill={PINK.shade} />
    </At>
  );
}

export function MagicRabbit(): JSX.Element {
  return (
    <Scene>
      <SchoolHall />
      <Burst x={170} y={98} scale={1.5} />
      <Adult
        x={252}
        y={GROUND}
        scale={0.95}
        look="grandpa"
        face="laughing"
        facing="left"
        arms="open"
        wearing={{ top: VIOLET }}
        onBack={<path d="M-20-22H20L46 66Q0 78-46 66Z" fill={CORAL.shade} />}
        onBody={<path d="M-10-18L10-8v-10L-10-8Z" fill={SUN.base} />}
      />
      <Limb d="M313 119l-13-42" color={SLATE.shade} width={3} />
      <Star x={298} y={70} scale={1.1} fill={SUN.base} />
      <Table x={168} y={226} scale={0.85} width={84} cloth={PURPLE} />
      <RabbitInHat x={168} y={186} />
      <Star x={130} y={56} fill={SUN.base} />
      <Star x={204} y={44} scale={0.8} fill={PINK.base} />
      <Hero x={66} y={224} scale={1.08} stance="wheelchair" look="shortDungarees" />
    </Scene>
  );
}
