import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { GROUND, PALE, Room, Scene, Shelf, Wash, Window } from "../../backdrops";
import {
  Adult,
  At,
  Baby,
  Bed,
  Child,
  Hero,
  Limb,
  Pair,
  puff,
  SKINS,
  type Spot,
  Star,
  Table,
} from "../../people";
import { Speech, Thought } from "./cues";

function Biscuit({ bitten, ...spot }: Spot & { bitten?: boolean }): JSX.Element {
  const tone = { ...BROWN, base: "#eab46a", shade: "#cf9048" };
  return (
    <At {...spot}>
      <Solid
        d={bitten ? "M-12-12A17 17 0 1 1-13 11q8-1 6-7q7-5 0-9q2-7-5-7Z" : oval(0, 0, 17)}
        tone={tone}
        lit={[4, -8]}
      />
      <Patch
        d={
          oval(2, -9, 2.6) + oval(10, -1, 2.6) + oval(3, 9, 2.6) + (bitten ? "" : oval(-8, 0, 2.8))
        }
        fill="#5a3426"
      />
    </At>
  );
}

function Plate(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, 28, 7)} fill={WHITE} />
      <Streak d={oval(0, 0, 18, 3.5)} color={SKY.base} width={1.5} />
    </At>
  );
}

export function EatenBiscuit(): JSX.Element {
  const crumbs = "M-8 22h.1M12 24h.1M-16 14h.1M-4 38h.1M6 48h.1";
  return (
    <Scene>
      <Room tint="mint" tiled>
        <Shelf x={262} y={22} of="jars" />
      </Room>
      <Table x={152} y={226} width={92} cloth={CORAL} />
      <Plate x={150} y={178} scale={1.15} />
      <Streak d="M140 177h.1M150 180h.1M160 176h.1" color={BROWN.base} width={3.5} />
      <Child
        x={254}
        y={228}
        scale={1.3}
        look="spikyGreen"
        wearing={{ top: ORANGE, shorts: false }}
        face="laughing"
        facing="left"
        arms="wave"
        holding={
          <At x={-19} y={-2}>
            <Biscuit bitten />
            <Streak d={crumbs} color={BROWN.base} width={3} />
          </At>
        }
      />
      <Thought x={124} y={44} thinker="left">
        <Plate y={15} />
        <Biscuit y={-3} />
      </Thought>
      <Hero x={56} y={226} look="shortGlasses" arms="holdOut" />
    </Scene>
  );
}

const MOONLIGHT = "#cfd0f2";

function CoatOnStand(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0-4V-96M-13 0L0-10L13 0M-11-104L0-92l11-12" color={BROWN.shade} width={3} />
      <Limb d="M-11-72l-13 20M11-72l13 20" color={SUN.shade} width={9} />
      <path d="M-12-78H12l7 46H-19Z" fill={SUN.shade} />
      <path d={oval(0, -84, 12, 11)} fill={SUN.shade} />
      <Patch d={oval(0, -83, 6.5)} fill={BROWN.shade} />
      <path d="M0-73v41M5-62h.1M5-52h.1M5-42h.1" />
    </At>
  );
}

function CoatShadow(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <Patch
          d="M-1-124Q12-125 19-119Q28-126 27-142Q42-124 30-106Q35-94 30-82Q48-84 52-100l-7-14 12 6 3-15 6 14 11-8-5 18Q66-62 38-54L46 0l-12-8-10 8-12-8L-1 0Z"
          fill={SLATE.shade}
        />
        <Patch d={oval(12, -101, 6, 7)} fill={MOONLIGHT} />
      </Pair>
      <Patch d="M-15-72q0-14 15-14t15 14q-4 3-7-1q-4 5-8 0q-4 5-8 0q-3 4-7 1Z" fill={MOONLIGHT} />
    </At>
  );
}

export function WallShadow(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac">
        <Wash fill="#2b35a099" />
        <Window x={36} y={42} scale={0.8} night curtains="#7f8fd6" />
      </Room>
      <Patch d={oval(218, 92, 96, 84)} fill={MOONLIGHT} />
      <Patch d="M172 176h86l36 50h-12Z" fill="#322d6166" />
      <CoatShadow x={214} y={174} scale={1.1} />
      <CoatOnStand x={290} y={230} scale={0.92} />
      <Bed x={62} y={230} scale={1.05} tone={PURPLE}>
        <Hero
          stance="bed"
          look="braidsPurple"
          wearing={{ outfit: "jumper", pattern: "stripes", top: SKY }}
        />
      </Bed>
    </Scene>
  );
}

function Spoonful(): JSX.Element {
  return (
    <At tilt={-10}>
      <Limb d="M-7 0H24" color={SKY.base} width={3} />
      <path d="M23-2q7-11 15 0Z" fill={ORANGE.base} stroke-width="1.4" />
      <path d="M21-2h19q-2 8-10 8t-9-8Z" fill={SKY.base} />
    </At>
  );
}

function ThumbsUp(): JSX.Element {
  return (
    <At x={-4} y={3}>
      <path
        d="M-12-3Q-4-9-3-20q9-3 8 8l-1 6h11q6 2 2 7q4 4-1 7q2 5-4 8H-12Z"
        fill={SKINS.tan.base}
      />
      <path d="M10 1h7M9 8h7" stroke-width="1.3" />
      <path d={box(-20, -5, 9, 23, 2)} fill={CORAL.base} />
      <Star x={22} y={-15} scale={0.7} fill={SUN.base} />
    </At>
  );
}

export function HelpingBaby(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream" tiled>
        <Window x={44} y={42} scale={0.8} curtains={PALE.green} />
      </Room>
      <Adult x={278} y={GROUND} look="mumLong" facing="left" arms="hold" />
      <Speech x={204} y={42} speaker="right">
        <ThumbsUp />
      </Speech>
      <Limb d="M168 184l-12 42M204 184l12 42M162 208h48" color={BROWN.base} width={4} />
      <path d={box(160, 128, 54, 58, 12)} fill={PURPLE.light} />
      <Baby x={184} y={186} scale={1.2} skin="tan" face="laughing" facing="left" />
      <path d="M172 155q12 4 24 0q0 15-12 15t-12-15Z" fill={WHITE} stroke-width="1.5" />
      <path d={box(140, 170, 76, 7, 3)} fill={PURPLE.base} />
      <path d={puff(152, 159, 8, 3, 6)} fill={ORANGE.base} stroke-width="1.4" />
      <path d="M140 159h24q-2 11-12 11t-12-11Z" fill={SKY.base} />
      <Hero
        x={72}
        y={226}
        scale={1.15}
        stance="wheelchair"
        look="ponytailSky"
        wearing={{ skin: SKINS.tan, top: PINK }}
        arms="point"
        holding={<Spoonful />}
      />
    </Scene>
  );
}
