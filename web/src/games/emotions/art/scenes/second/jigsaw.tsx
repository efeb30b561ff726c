import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  INK,
  ORANGE,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Plant, Room, Scene, Shelf, Wash } from "../../backdrops";
import { At, Hero } from "../../people";
import { Arrow } from "./cues";

const COLUMNS = 6;
const ROWS = 4;
const SIDE = 30;
// One side of a piece with its knob, in each direction of travel.
const ACROSS = "h12c-7-11 13-11 6 0h12";
const DOWN = "v12c11-7 11 13 0 6v12";
const BACK = "h-12c7-11-13-11-6 0h-12";
const UP = "v-12c11 7 11-13 0-6v-12";
const PIECE = `M0 0${ACROSS}${DOWN}${BACK}${UP}Z`;

const CUTS = [
  ...Array.from({ length: ROWS - 1 }, (_, i) => `M0 ${(i + 1) * SIDE}${ACROSS.repeat(COLUMNS)}`),
  ...Array.from({ length: COLUMNS - 1 }, (_, i) => `M${(i + 1) * SIDE} 0${DOWN.repeat(ROWS)}`),
].join("");

function FishJigsaw(): JSX.Element {
  return (
    <>
      <path d={box(0, 4, COLUMNS * SIDE, ROWS * SIDE, 3)} fill={BROWN.base} />
      <path d={box(0, 0, COLUMNS * SIDE, ROWS * SIDE, 3)} fill={SKY.base} />
      <Patch d="M1 106q44-14 88-2t90-4v19H1Z" fill={SUN.light} />
      <Streak d="M14 112q-8-12 0-22t0-20M166 112q-8-10 0-20" color={GREEN.shade} width={6} />
      <Patch d="M126 58l38-30q-8 30 0 58ZM76 30q20-26 40 4ZM84 86q16 20 28-4Z" fill={CORAL.base} />
      <Patch d={oval(84, 58, 56, 33)} fill={ORANGE.base} />
      <Streak d="M102 31q10 27 0 54M121 39q6 19 0 38" color={WHITE} width={6} />
      <Patch d={oval(76, 47, 8) + oval(18, 30, 4) + oval(26, 14, 5)} fill={WHITE} />
      <Patch d={oval(74, 47, 4.5)} fill={INK} />
      <path d="M40 68q14 12 28 2" />
      <path d={CUTS} stroke-width="1" opacity="0.6" />
      <At x={SIDE} y={SIDE}>
        <path d={PIECE} fill={SLATE.base} />
      </At>
    </>
  );
}

function LastPiece(): JSX.Element {
  return (
    <At x={-2} y={-26} scale={0.95} tilt={6}>
      <path d={PIECE} fill={ORANGE.base} />
    </At>
  );
}

export function BigPuzzle(): JSX.Element {
  return (
    <Scene>
      <Wash fill="#f3dab4" />
      <At y={-90}>
        <Room tint="pink">
          <Plant x={296} y={182} />
          <Shelf x={200} y={132} of="books" />
        </Room>
      </At>
      <g transform="translate(116 108) skewX(8)">
        <FishJigsaw />
      </g>
      <Hero
        x={56}
        y={182}
        scale={1.12}
        stance="floor"
        look="pigtailsOrange"
        wearing={{ top: PURPLE }}
        arms="wave"
        holding={<LastPiece />}
      />
      <Arrow d="M150 98q16 6 17 22" x={167} y={122} tilt={88} />
    </Scene>
  );
}
