import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  INK,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { GROUND, PALE, Room, Scene, SchoolHall } from "../../backdrops";
import { Adult, At, Child, Hero, Limb, Pair, Shadow, type Spot, Star, Table } from "../../people";
import { Burst, Motion } from "../cues";
import { PartyHat } from "../props";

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
      <Burst x={224} y={96} scale={4.3} fill={SUN.light} edge={SUN.shade} />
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
      <Burst x={170} y={98} scale={2.7} fill={SUN.light} edge={SUN.shade} />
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
