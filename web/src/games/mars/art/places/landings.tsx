import type { JSX } from "preact";
import {
  CORAL,
  INK,
  MINT,
  ORANGE,
  SKY,
  SLATE,
  STEEL,
  STONE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../kit/art/palette";
import {
  Bead,
  box,
  Inked,
  Mirrored,
  oval,
  Patch,
  Solid,
  Sparkle,
  Streak,
  Tube,
} from "../../../../kit/art/shapes";
import { Mound } from "./parts";
import { CLAY, ICE, SAND } from "./tones";

export function Ship(): JSX.Element {
  const hull = "M50 2C69 13 78 34 76 54Q75 70 67 82H33Q25 70 24 54C22 34 31 13 50 2Z";
  return (
    <Inked>
      <path d="M39 80L36 91H64L61 80Z" fill={SLATE.light} />
      <Mirrored>
        <Solid d="M27 52C11 58 5 76 9 94Q11 98 15 94Q21 82 36 79Z" tone={CORAL} lit={[14, 60]} />
      </Mirrored>
      <Solid d={hull} tone={{ base: WHITE, shade: STEEL.base, light: WHITE }} lit={[26, 40]} />
      <Solid
        d="M50 2Q64 10 71 26Q50 33 29 26Q36 10 50 2Z"
        tone={CORAL}
        lit={[40, 10]}
        shine="M40 20Q43 14 48 11"
      />
      <circle cx="50" cy="48" r="14" fill={STEEL.shade} />
      <circle cx="50" cy="48" r="10" fill={SKY.base} stroke-width="2" />
      <Streak d="M44.5 47Q45 43 49 42.5" color={WHITE} width={3} />
      <path d="M50 68Q57 76 53 95Q50 99 47 95Q43 76 50 68Z" fill={CORAL.base} />
    </Inked>
  );
}

export function Utopia(): JSX.Element {
  return (
    <Inked>
      <Mound tone={ICE} />
      <Mirrored>
        <Tube d="M30 60L18 66L16 79" color={STEEL.shade} width={3} />
        <path d={oval(16, 81, 7, 3)} fill={STEEL.base} />
      </Mirrored>
      <Tube d="M62 46L66 24M50 66V83" color={STEEL.shade} width={3} />
      <path d={oval(50, 85, 8, 3)} fill={STEEL.base} />
      <path d="M68 19L75 8" />
      <Solid d="M49 9L87 28C74 40 48 30 49 9Z" tone={STEEL} lit={[52, 12]} />
      <Bead x={76} y={8} r={4} tone={CORAL} />
      <path d={box(29, 27, 13, 22, 5)} fill={STEEL.base} />
      <circle cx="35.5" cy="35" r="2" fill={INK} />
      <Solid d="M20 48H80L77 64L66 70H34L23 64Z" tone={SUN} lit={[26, 48]} />
      <path
        d="M18 49Q18 42 27 43H73Q82 42 82 49L77 60L72 52L66 57L60 52H45L39 61L34 52L29 52L24 59Z"
        fill={ICE.base}
        stroke-width="2.5"
      />
      <Sparkle x={15} y={24} r={9} fill={WHITE} />
    </Inked>
  );
}

export function Elysium(): JSX.Element {
  return (
    <Inked>
      <Mound tone={SAND} />
      <Mirrored>
        <Tube d="M42 60L32 76" color={STEEL.shade} width={3} />
        <path d={oval(31, 78, 6, 2.5)} fill={STEEL.base} />
        <path d={oval(21, 46, 19, 17)} fill={SKY.shade} />
        <Streak d="M4 46H38M12 32.5L30 59.5M30 32.5L12 59.5" color={SKY.light} width={2} />
        <path d={oval(21, 46, 19, 17)} />
        <circle cx="21" cy="46" r="3.5" fill={SUN.base} stroke-width="2" />
      </Mirrored>
      <Tube d="M50 46L44 22L61 11L67 18" color={WHITE} width={3.5} />
      <Bead x={44} y={22} r={4.5} tone={ORANGE} />
      <Bead x={68} y={19} r={4.5} tone={ORANGE} />
      <Solid d="M37 48H63L61 65H39Z" tone={SUN} lit={[38, 50]} />
      <path d={box(35, 43, 30, 9, 4)} fill={WHITE} />
      <path d="M50 65Q44 80 54 82" stroke-width="2" />
      <Solid
        d="M51 85C51 69 75 69 75 85Q63 90 51 85Z"
        tone={STEEL}
        lit={[54, 74]}
        shine="M57 80Q58 77 62 77"
      />
    </Inked>
  );
}

const BLUEBERRY: Tone = { base: "#6f8ff2", shade: "#4f62cf", light: "#d2e0ff" };

export function Meridiani(): JSX.Element {
  return (
    <Inked>
      <Mound tone={SAND} />
      <Blueberry x={49} y={33} r={17} />
      <Blueberry x={68} y={58} r={18} />
      <Blueberry x={32} y={59} r={19} />
      <Blueberry x={53} y={77} r={12} />
      <Blueberry x={15} y={77} r={7} />
      <Blueberry x={82} y={79} r={7.5} />
      <Sparkle x={79} y={26} r={8} fill={WHITE} />
    </Inked>
  );
}

function Blueberry({ x, y, r }: { x: number; y: number; r: number }): JSX.Element {
  return (
    <Solid d={oval(x, y, r)} tone={BLUEBERRY} lit={[x - r, y - r]}>
      <Patch d={oval(x - r * 0.35, y - r * 0.4, r * 0.26, r * 0.2)} fill={BLUEBERRY.light} />
      <Patch
        d={oval(x + r * 0.3, y + r * 0.1, r * 0.1) + oval(x, y + r * 0.4, r * 0.08)}
        fill={BLUEBERRY.shade}
      />
    </Solid>
  );
}

export function Cairn(): JSX.Element {
  return (
    <Inked>
      <Mound tone={SAND} />
      <path d="M51 34V5" />
      <path d="M51 5L76 13L51 21Z" fill={MINT.base} />
      <Solid d={box(20, 64, 60, 22, 11)} tone={STONE} lit={[26, 64]} shine="M28 73Q29 70 34 70" />
      <Solid d={box(29, 46, 45, 19, 9.5)} tone={CLAY} lit={[32, 46]} shine="M36 55Q37 52 42 52" />
      <Solid d={box(35, 31, 29, 16, 8)} tone={STONE} lit={[38, 31]} />
    </Inked>
  );
}
