import type { ComponentChildren, JSX } from "preact";
import { type Place, Placed } from "../../../kit/art/lid";
import { INK, SUN, type Tone, VIOLET, WHITE } from "../../../kit/art/palette";
import { Pips } from "../../../kit/art/pips";
import { box, Patch, Streak } from "../../../kit/art/shapes";

const CUBE = "M10 26L32 9L90 14V73L69 92L10 86Z";
const FACE = box(3, 3, 94, 94, 16);

/** A die that shows `count` to the front. */
export function Die({ tone, count, ...place }: Place & { tone: Tone; count: number }): JSX.Element {
  // Opposite faces add up to seven, so the other two in view come from the other two pairs.
  const [top = 1, side = 2] = [1, 2, 3].filter((n) => n !== count && n !== 7 - count);
  const faces = [
    { matrix: ".66 .06 0 .67 3.5 24", fill: tone.base, pips: count, color: INK },
    { matrix: ".62 .055 -.24 .19 31 3.5", fill: tone.light, pips: top, color: tone.shade },
    { matrix: ".23 -.2 0 .65 72 31", fill: tone.shade, pips: side, color: tone.light },
  ];
  return (
    <Placed {...place}>
      <path d={CUBE} stroke-width={11 + 400 / place.size} />
      <path d={CUBE} fill={tone.shade} stroke={tone.shade} stroke-width="11" />
      {faces.map(({ matrix, fill, pips, color }) => (
        <g key={matrix} transform={`matrix(${matrix})`} style={{ color }}>
          <Patch d={FACE} fill={fill} />
          <g transform="translate(3 3) scale(.94)">
            <Pips count={pips} />
          </g>
        </g>
      ))}
      <Streak d="M56 28.5L70 30L77 24M70 30V41" color={WHITE} width={2.5} />
    </Placed>
  );
}

/** A thick round counter, with a 100×100 drawing on its face. */
export function Token({
  tone = VIOLET,
  rim = SUN,
  children,
  ...place
}: Place & { tone?: Tone; rim?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <Placed {...place}>
      <g stroke-width={1.2 + 130 / place.size}>
        <circle cx="52" cy="56" r="49" fill={rim.shade} />
        <circle cx="50" cy="50" r="49" fill={rim.base} />
        <circle cx="50" cy="50" r="41" fill={tone.base} stroke={tone.shade} />
      </g>
      <Streak d="M8.5 33A45 45 0 0 1 29 10.3" color={rim.light} width={3} />
      <g transform="translate(50 50) scale(.9) translate(-50 -50)">{children}</g>
    </Placed>
  );
}

/** Strokes, so that a lid looks the same before the font has loaded. */
const DIGITS = [
  "M41 37L53 28V72",
  "M37 37C40 24 63 25 63 40C63 51 44 60 37 71H64",
  "M38 33C46 23 62 28 62 38Q61 48 49 49Q64 50 64 61C63 74 44 76 37 66",
  "M57 72V28L33 60H67",
  "M62 29H41L39 48C52 42 64 48 64 59C63 74 45 76 37 67",
  "M59 29C44 26 36 40 36 57C36 77 64 77 64 59C64 42 40 43 36 57",
];

export function Digit({ value, color = INK }: { value: number; color?: string }): JSX.Element {
  return <Streak d={DIGITS[value - 1] ?? ""} color={color} width={11} />;
}
