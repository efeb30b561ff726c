import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { PALE, Picture, Plant, Room, Rug, Scene, Shelf, Wash, Window } from "../../backdrops";
import { Adult, At, Child, Hero, Limb, SKINS, type Spot } from "../../people";
import { Arrow, Motion, Pull } from "../cues";
import { Paintbrush } from "../props";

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

function Tablet(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-38, -27, 76, 54, 7)} fill={SLATE.base} />
      <Patch d={box(-31, -22, 62, 44, 2)} fill={SKY.light} />
      <Patch d="M-31 13H31v9H-31Z" fill={GREEN.base} />
      <Patch d={oval(-34.5, 0, 1.6)} fill={WHITE} />
      <g stroke-width="1.3">
        <path d="M-25 9V2l7-2 4-8H-1l5 8 7 2v7Z" fill={CORAL.base} />
        <path d="M-14 0l2-5h9l3 5Z" fill={WHITE} />
        <path d={oval(-16, 10, 4) + oval(3, 10, 4)} fill={SLATE.light} />
        <path d={oval(22, 2, 4) + oval(20, -12, 4) + oval(8, -15, 4)} fill={SUN.base} />
      </g>
    </At>
  );
}

export function TabletAway(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <Picture x={36} y={36} />
        <Rug fill={PALE.red} />
      </Room>
      <Tablet x={164} y={141} scale={1.12} tilt={-14} />
      <Adult
        x={252}
        y={226}
        scale={0.92}
        tilt={-6}
        look="dadShort"
        wearing={{ skin: SKINS.tan, beard: true }}
        face="plain"
        facing="left"
        stance="walk"
        arms="tug"
      />
      <Hero x={70} y={224} scale={1.15} tilt={3} look="buzzHearingAid" arms="tug" holding={<g />} />
      <Pull x={170} y={86} tilt={-14} />
      <Motion d="M146 190l30-8M164 197l30-8" />
    </Scene>
  );
}

function Easel(): JSX.Element {
  return (
    <>
      <Limb d="M160 56L136 220M186 56l24 164" color={BROWN.base} width={5} />
      <path d={box(116, 60, 116, 112, 3)} fill={WHITE} />
      <Patch d="M118 170V154q56-12 112 0v16Z" fill={GREEN.base} />
      <g stroke={ORANGE.base}>
        <path d={oval(210, 81, 9)} fill={SUN.base} />
        <path d="M210 65v3M223 81h4M194 81h3M198 69l3 3M222 69l-3 3M221 92l-2-2" />
      </g>
      <Patch d="M132 156V112h50v44Z" fill={SKY.base} />
      <Patch d="M125 113l32-36 32 36Z" fill={CORAL.base} />
      <Patch d="M160 156v-24h14v24ZM139 120h13v13h-13Z" fill={SUN.base} />
      <Streak
        d="M130 92l62-14-64 36 76-18-74 40 70-22c-50-34-76 40-34 38s44-50 14-44s-34 52-8 48l42-22"
        color={SLATE.shade}
        width={3}
      />
      <path d={box(110, 170, 128, 7, 3)} fill={BROWN.base} />
    </>
  );
}

export function ScribbledPicture(): JSX.Element {
  const crayon = (
    <At tilt={-18}>
      <path d="M-10-4.5H18l11 4.5-11 4.5H-10Z" fill={SLATE.shade} />
      <Patch d="M6-3.5h9v7H6Z" fill={VIOLET.light} />
    </At>
  );
  return (
    <Scene>
      <Room tint="mint">
        <Window x={278} y={50} scale={0.8} curtains={PALE.red} />
        <Rug fill="#fbc9bb" />
      </Room>
      <Easel />
      <Hero x={58} y={226} scale={1.1} look="buzzHearingAid" holding={<Paintbrush />} />
      <Child
        x={276}
        y={212}
        scale={0.85}
        look="pigtailsOrange"
        wearing={{ skin: SKINS.tan, top: PINK }}
        facing="left"
        arms="wave"
        face="mischievous"
        holding={crayon}
      />
    </Scene>
  );
}
