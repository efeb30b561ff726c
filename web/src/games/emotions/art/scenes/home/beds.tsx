import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  MINT,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bedroom, PALE, Room, Scene, Wash, Window } from "../../backdrops";
import {
  Adult,
  At,
  Ball,
  Bed,
  Chair,
  Child,
  Hero,
  Limb,
  Pair,
  puff,
  type Spot,
  Table,
  Teddy,
} from "../../people";
import { Trail } from "../cues";

function OpenBook(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-41-45H41V3H6q-6 4-12 0H-41Z" fill={CORAL.base} />
      <Pair>
        <path d="M0-45Q16-55 37-49V-3Q16-8 0 0Z" fill={WHITE} />
      </Pair>
      <Teddy x={18} y={-10} scale={0.72} />
      <g stroke-width="1.2">
        <path d="M-29-13v-15h21v15Z" fill={SUN.base} />
        <path d="M-32-28l13.5-13L-5-28Z" fill={CORAL.base} />
        <path d="M-22-13v-9h7v9Z" fill={SKY.base} />
      </g>
    </At>
  );
}

export function BedtimeStory(): JSX.Element {
  return (
    <Scene>
      <Bedroom night />
      <Patch d={oval(146, 128, 112, 94)} fill="#fff0b055" />
      <Patch d={oval(146, 128, 94, 78)} fill="#ffe9b0bb" />
      <Chair x={228} y={220} scale={1.4} facing="left" />
      <Adult
        x={228}
        y={220}
        look="mumPonytail"
        facing="left"
        stance="chair"
        arms="holdOut"
        holding={<OpenBook x={-2} y={-1} scale={0.95} />}
      />
      <Bed x={66} y={230} scale={1.1}>
        <Hero look="shortBlond" stance="bed" wearing={{ top: PURPLE }} />
        <Teddy x={36} y={-35} scale={0.85} tilt={-12} />
      </Bed>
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

function IcePackAndThermometer(): JSX.Element {
  return (
    <>
      <path d="M-5-50l-3-9H8l-3 9Z" fill={WHITE} />
      <Solid
        d="M-24-30C-28-58 28-58 24-30Q0-23-24-30Z"
        tone={SKY}
        lit={[-8, -44]}
        shine="M-14-38l5-6"
      />
      <Patch d={oval(2, 6, 5, 4)} fill={CORAL.base} />
      <Limb d="M13 19l32 6" color={WHITE} width={5} />
      <Streak d="M15 19.4l21 4" color={CORAL.shade} width={2.2} />
    </>
  );
}

export function IllInBed(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac" />
      <path d={box(146, 12, 166, 132, 4)} fill={WHITE} />
      <path d={box(153, 19, 152, 118, 2)} fill="#c5ebff" />
      <Patch d="M154 108q70-16 150 0v28H154Z" fill={PALE.green} />
      <Patch d={oval(270, 31, 9)} fill={SUN.base} />
      <Child
        x={194}
        y={130}
        scale={0.56}
        look="pigtailsOrange"
        stance="run"
        face="laughing"
        arms="reachUp"
      />
      <Child x={266} y={130} scale={0.56} look="patkaBlue" facing="left" face="happy" />
      <Trail d="M226 30q16-2 26 12" />
      <Ball x={210} y={46} scale={0.8} />
      <path d={box(228, 19, 4, 118, 0)} fill={WHITE} stroke-width="1.2" />
      <At x={229}>
        <Pair>
          <path d="M56 10H88V140H74q-2-30 4-52Q58 60 56 10Z" fill={PALE.red} />
        </Pair>
      </At>
      <path d={box(138, 140, 180, 7, 3) + box(136, 6, 184, 5, 2)} fill={PALE.wood} />
      <Bed x={70} y={230} scale={1.2}>
        <Hero
          look="buzzGreen"
          stance="bed"
          wearing={{ top: MINT }}
          onHead={<IcePackAndThermometer />}
        />
      </Bed>
      <Table x={264} y={232} width={92} scale={0.85} />
      <path d="M243 176l-5-15 11 3 9-6-1 18Z" fill={WHITE} />
      <path d={box(232, 175, 34, 17, 2)} fill={PINK.base} />
      <path d={box(275, 166, 20, 26, 5)} fill={BROWN.shade} />
      <path d={box(279, 159, 12, 7, 1) + box(275, 173, 20, 13, 1)} fill={WHITE} />
      <Streak d="M285 176v7M281.5 179.5h7" color={GREEN.shade} width={2.4} />
      <path d={puff(132, 178, 7, 5, 6) + puff(160, 186, 6, 5, 5)} fill={WHITE} stroke-width="1.4" />
    </Scene>
  );
}
