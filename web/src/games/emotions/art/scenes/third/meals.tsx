import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  MINT,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bunting, PALE, Room, Scene, Shelf, Wash, Window } from "../../backdrops";
import { At, Child, Hero, LOOKS, Pair, puff, type Spot } from "../../people";
import { Figure } from "../../people/figure";
import { Apple, Drops, Plate, Sandwich } from "./parts";

const SLIME = "#b9e36a";
const CURDS: Tone = { base: "#f4f5c8", shade: "#d3dd8c", light: WHITE };

/** A table seen close up, so that the food on it can be large. */
function Tabletop({ tone }: { tone: Tone }): JSX.Element {
  return (
    <>
      <Wash from={190} fill={tone.light} />
      <Streak
        d="M0 204H320M0 226H320M30 192l-14 48M95 192l-7 48M160 192v48M225 192l7 48M290 192l14 48"
        color="#ffffff88"
        width={5}
      />
      <path d="M0 190H320" />
    </>
  );
}

/** The kit has no sneezing face, so this one goes over a blank head. */
function Sneeze(): JSX.Element {
  return (
    <>
      <path d="M-16-7l11 5-11 4M26-7L15-2l11 4" stroke-width="2.4" />
      <path d={oval(8, 20, 10, 8)} fill={INK} />
      <Patch d={oval(8, 24, 6, 3)} fill={BLUSH} />
      <path d={oval(5, 6, 6, 4.8)} fill={CORAL.base} stroke-width="1.3" />
    </>
  );
}

export function SneezedOn(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach" tiled>
        <Window x={160} y={56} />
      </Room>
      <Hero x={68} y={196} scale={1.2} stance="upper" look="buzzGreen" wearing={{ top: VIOLET }} />
      <Figure
        x={288}
        y={202}
        scale={1.2}
        tilt={20}
        facing="left"
        stance="upper"
        arms="open"
        look={LOOKS.gingerStripes}
        face={null}
        pose={null}
        onHead={<Sneeze />}
      />
      <Tabletop tone={SKY} />
      <Patch d={`M176 128L246 134V154L214 204H176Z${puff(168, 168, 46, 40, 9)}`} fill="#ffffffcc" />
      <Plate x={156} y={219} r={60} />
      <Sandwich x={143} y={221} scale={1.3} />
      <Apple x={193} y={222} scale={1.1} />
      <path
        d="M128 184q12-7 24-3q6 3 2 7t-6 1q-1 10-6 8t-3-8q-5 5-8 1q-6 0-3-6Z"
        fill={MINT.light}
        stroke-width="1.3"
      />
      <Streak
        d="M238 137l-34-2M236 143l-38 10M238 150l-32 22M242 157l-18 24"
        color={SKY.shade}
        width={2.2}
      />
      <Drops
        fill={MINT.light}
        at={[
          { x: 186, y: 136, tilt: 90 },
          { x: 158, y: 142, tilt: 80, scale: 0.8 },
          { x: 180, y: 158, tilt: 70, scale: 1.1 },
          { x: 146, y: 164, tilt: 60, scale: 1.2 },
          { x: 174, y: 179, tilt: 55 },
          { x: 196, y: 182, tilt: 45 },
          { x: 216, y: 194, tilt: 30, scale: 0.9 },
          { x: 112, y: 208, tilt: 40, scale: 0.9 },
        ]}
      />
      <Streak
        d="M198 144h.1M170 146h.1M163 160h.1M196 166h.1M134 154h.1M128 172h.1M160 173h.1M212 178h.1M214 158h.1"
        color={GREEN.shade}
        width={3.2}
      />
      <path d="M284 74l12-10M298 88l14-7M268 66l7-13" stroke-width="2.5" />
    </Scene>
  );
}

function MilkCarton(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-21-22l7-16v-6h28v6l7 16Z" fill={SKY.base} />
      <path d={box(-21, -22, 42, 58, 2)} fill={WHITE} />
      <path d="M-21 26h42v10h-42ZM-14-38h28" fill={SKY.base} />
      <g stroke-width="1.3" transform="rotate(-90)">
        <Pair>
          <path d="M5-10l4-7 2 9Z" fill={SUN.base} />
          <path d={oval(14, -5, 5, 3)} fill={SLATE.base} />
        </Pair>
        <path d={oval(0, 0, 11, 12)} fill={WHITE} />
        <path d={oval(0, 8, 12, 7)} fill={PINK.light} />
        <path d="M-4-3h.1M4-3h.1M-4 8h.1M4 8h.1" stroke-width="3" />
      </g>
    </At>
  );
}

function Fly(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(-4, -6, 4, 5) + oval(3, -6, 4, 5)} fill={WHITE} stroke-width="1.2" />
      <Patch d={oval(0, 0, 6, 4.5) + oval(-6, 0, 3.5)} fill={INK} />
      <path d="M9 1q12 4 10-5t10-9" stroke-width="1" stroke-dasharray="1 3" />
    </At>
  );
}

export function SourMilk(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac" tiled>
        <Shelf x={50} y={36} of="jars" />
      </Room>
      <Patch d={puff(238, 116, 54, 62, 9)} fill="#c9ea8c88" />
      <Hero
        x={86}
        y={198}
        scale={1.3}
        stance="upper"
        look="spikyGreen"
        wearing={{ top: ORANGE }}
        arms="wave"
        holding={<MilkCarton x={31} y={-12} tilt={108} scale={0.85} />}
      />
      <Tabletop tone={PINK} />
      <path d="M204 168l6 60q22 6 44 0l6-60Z" fill={PALE.glass} />
      <Solid
        d="M206 190q6-10 14-4q10-12 20-2q12-6 18 5l-4 39q-22 6-44 0Z"
        tone={CURDS}
        lit={[220, 196]}
      />
      <Solid
        d="M230 124q13 2 11 15q8 8 0 15q6 9-1 15q9 12-4 20q-16 0-10-16q-8-8 0-16q-6-8 0-15Z"
        tone={CURDS}
        lit={[230, 150]}
      />
      <path
        d={
          puff(221, 203, 5, 4, 5) +
          puff(243, 200, 5, 5, 5) +
          puff(233, 218, 6, 4, 6) +
          puff(233, 160, 3, 3, 5) +
          puff(274, 224, 8, 4, 6)
        }
        fill={SLIME}
        stroke-width="1.2"
      />
      <Streak
        d="M262 158q-9-10 0-20t0-20t0-20M280 176q-9-10 0-20t0-20t0-20M240 108q-9-10 0-20t0-20t0-20"
        color={GREEN.shade}
        width={4}
      />
      <Fly x={276} y={74} scale={1.2} />
      <Fly x={204} y={58} scale={1.2} facing="left" />
    </Scene>
  );
}

function CakeSlice(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M-46 2V-62L44-68V0Z" tone={BROWN} lit={[-20, -40]}>
        <Streak d="M-42-36L40-40M-42-16L40-19" color={CREAM.base} width={7} />
      </Solid>
      <path
        d="M-46-62L20-88Q42-84 44-68v10q-7 9-15 0q-8 11-15 1q-8 10-15 1q-8 11-15 1q-8 10-15 1q-9 9-15 0Z"
        fill={PINK.base}
      />
      <path d={puff(14, -78, 13, 6, 7)} fill={WHITE} />
      <path d={oval(14, -90, 8)} fill={CORAL.shade} />
      <path d="M14-97q1-7 7-9" />
    </At>
  );
}

export function UnfairCake(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream">
        <Bunting />
      </Room>
      <Hero x={72} y={192} scale={1.15} stance="upper" look="shortDungarees" />
      <Child
        x={270}
        y={184}
        scale={1.15}
        stance="upper"
        look="bobRed"
        wearing={{ hairColor: LOOKS.shortDungarees.hairColor }}
        facing="left"
        face="laughing"
      />
      <Tabletop tone={MINT} />
      <Plate x={76} y={219} r={52} />
      <g stroke-width="6">
        <CakeSlice x={76} y={221} scale={0.22} />
      </g>
      <Plate x={208} y={220} r={64} />
      <CakeSlice x={204} y={222} scale={1.05} facing="left" />
    </Scene>
  );
}
