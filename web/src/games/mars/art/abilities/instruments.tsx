import type { JSX } from "preact";
import { Eye } from "../../../../kit/art/face";
import {
  CORAL,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  STEEL,
  SUN,
  type Tone,
  VIOLET,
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
  Streak,
  Tube,
} from "../../../../kit/art/shapes";

const LIME: Tone = { base: "#c3e63c", shade: "#8fbf2a", light: "#f0fbb0" };
const TEAL: Tone = { base: "#2fc1c9", shade: "#1c93ad", light: "#b0f4f0" };

export function Floodlight(): JSX.Element {
  return (
    <Inked>
      <g transform="rotate(-35 50 50)">
        <Patch d="M52 35L86 16Q103 50 86 84L52 65Z" fill={SUN.base} />
        <Patch d="M52 42L92 35Q96 50 92 65L52 58Z" fill={SUN.light} />
        <Solid d={box(0, 39, 38, 22, 7)} tone={SUN} lit={[6, 39]} />
        <path d={box(14, 33, 12, 7, 3)} fill={CORAL.base} />
        <Solid d="M32 39Q38 29 50 29V71Q38 71 32 61Z" tone={SUN} lit={[38, 32]} />
        <path d={box(48, 26, 10, 48, 5)} fill={WHITE} />
      </g>
    </Inked>
  );
}

export function Radar(): JSX.Element {
  return (
    <Inked>
      <Solid d={box(8, 8, 84, 84, 18)} tone={MINT} lit={[16, 14]} />
      <circle cx="50" cy="50" r="33" fill="#14636b" />
      <Patch d="M50 50V18.5A31.5 31.5 0 0 1 78 35Z" fill={MINT.base} />
      <Streak d={`${oval(50, 50, 19)}M20 50H80M50 20V80`} color={MINT.shade} width={2.5} />
      <Streak d="M50 50L77 35" color={WHITE} width={4} />
      <Patch d={oval(36, 63, 6)} fill={SUN.base} />
      <Patch d={oval(50, 50, 4)} fill={WHITE} />
    </Inked>
  );
}

export function Translator(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M20 7H64Q79 7 79 22V44Q79 59 64 59H34L14 76L17 59Q5 57 5 44V22Q5 7 20 7Z"
        tone={PURPLE}
        lit={[12, 12]}
      >
        <Streak
          d="M16 42L25 22L34 42ZM47 42C38 32 48 20 58 23S68 42 57 41Q51 38 55 33"
          color={MINT.light}
          width={4.5}
        />
      </Solid>
      <path
        d="M54 51H84Q95 51 95 62V72Q95 81 87 83L89 96L73 83H54Q43 83 43 72V62Q43 51 54 51Z"
        fill={WHITE}
      />
      <Patch d={oval(56, 67, 4.2) + oval(69, 67, 4.2) + oval(82, 67, 4.2)} fill={PURPLE.shade} />
    </Inked>
  );
}

export function Drill(): JSX.Element {
  return (
    <Inked transform="rotate(-35 50 50)">
      <Tube d="M34 24V7H66V24" color={STEEL.shade} width={5} />
      <Solid d="M30 48H70L52 101Q50 104 48 101Z" tone={STEEL} lit={[34, 50]}>
        <path d="M34 60L68 52M39 73L63 66M43 86L58 81" />
      </Solid>
      <Solid d={box(24, 18, 52, 31, 9)} tone={LIME} lit={[28, 20]}>
        <path d="M39 28V39M50 28V39M61 28V39" stroke-width="3.5" />
      </Solid>
    </Inked>
  );
}

export function Radio(): JSX.Element {
  return (
    <Inked>
      <Mirrored>
        <Streak d="M35 9Q30 16 35 24M24 5Q16 17 24 29" color={TEAL.base} width={5} />
      </Mirrored>
      <Tube d="M50 42V18" color={STEEL.base} width={4} />
      <Bead x={50} y={15} r={7} tone={CORAL} />
      <Solid d={box(26, 38, 48, 58, 11)} tone={TEAL} lit={[30, 42]} />
      <path d={box(34, 46, 32, 17, 4)} fill={SUN.light} stroke-width="2.5" />
      <path d="M39 55l4-4l5 7l5-7l4 6l4-3" stroke-width="2" />
      <path d="M38 72H62M38 79H62M42 86H58" />
    </Inked>
  );
}

export function Drone(): JSX.Element {
  return (
    <Inked>
      <Mirrored>
        <Tube d="M34 52Q21 50 21 40V26M38 72L29 86H22" color={STEEL.shade} width={4} />
        <path d={oval(22, 23, 19, 6.5)} fill={SKY.light} />
        <Patch d={oval(22, 23, 3.5)} fill={CORAL.base} />
      </Mirrored>
      <Solid d={oval(50, 57, 26, 23)} tone={SKY} lit={[34, 40]} />
      <Eye x={50} y={57} r={14} iris={ORANGE.base} />
    </Inked>
  );
}

export function Compass(): JSX.Element {
  return (
    <Inked>
      <circle cx="50" cy="50" r="36" fill={SUN.base} />
      <circle cx="50" cy="50" r="28" fill={VIOLET.base} />
      <path
        d="M50 42L68 32L58 50L68 68L50 58L32 68L42 50L32 32Z"
        fill={VIOLET.light}
        stroke="none"
      />
      <path d="M50 3L59 41L97 50L59 59L50 97L41 59L3 50L41 41Z" fill={WHITE} />
      <path d="M50 3L59 41L50 50L41 41Z" fill={CORAL.base} />
      <Bead x={50} y={50} r={6} tone={SUN} />
    </Inked>
  );
}
