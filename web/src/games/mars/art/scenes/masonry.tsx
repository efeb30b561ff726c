// What the Martians built.
import type { JSX } from "preact";
import { MINT, PINK, type Tone } from "../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { GLOW, TEAL } from "./colors";
import { At, type Spot } from "./pen";

const GLYPHS = [
  "M0 0q2-1 1.5 1.5Q-1 4-3 1Q-4-4 1-4Q4-3.5 4.5-1",
  "M0-4L4.5 3.5H-4.5ZM0 1v.1",
  "M-4-1.5q2-3 4 0t4 0M-4 2.5q2-3 4 0t4 0",
  "M0-4.5L4 0L0 4.5L-4 0ZM0 0v.1",
  "M0-2.5v5M-2.2-1.2l4.4 2.4M-2.2 1.2l4.4-2.4M-4-4v.1M4 4v.1",
] as const;

export function Glyph({ n, ...spot }: Spot & { n: number }): JSX.Element {
  const d = GLYPHS[n % GLYPHS.length];
  return (
    <At {...spot}>
      <path d={d} stroke={MINT.light} stroke-width="4" opacity=".3" />
      <path d={d} stroke={GLOW} stroke-width="1.4" />
    </At>
  );
}

/** Glyphs spaced evenly round the origin. */
export function GlyphRing({ r, count }: { r: number; count: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: count }, (_, n) => (
        <g key={n} transform={`rotate(${(n * 360) / count})`}>
          <Glyph n={n} x={0} y={-r} size={0.85} />
        </g>
      ))}
    </>
  );
}

/** A broken column, standing on its origin. */
export function Pillar({ glyphs, ...spot }: Spot & { glyphs: number }): JSX.Element {
  const top = -14 - glyphs * 13;
  return (
    <At {...spot}>
      <Solid d={`M-9 0L-8 ${top}l6-3 3 5 7 1L9 0Z`} tone={TEAL} lit={[-9, top / 2]} />
      <Solid d={box(-12, -6, 24, 7, 2)} tone={MINT} lit={[-8, -6]} />
      {Array.from({ length: glyphs }, (_, n) => (
        <Glyph key={n} n={n + glyphs} x={-0.5} y={-15 - n * 13} size={0.9} />
      ))}
    </At>
  );
}

export function Arch(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid
        d="M-32 0V-36a32 32 0 0 1 64 0V0H17V-36a17 17 0 0 0-34 0V0Z"
        tone={{ ...TEAL, base: "none" }}
        lit={[0, 0]}
      >
        <Patch d="M-30.5 0V-36a30 30 0 0 1 60 0V0H17V-36a17 17 0 0 0-34 0V0Z" fill={TEAL.base} />
        <Streak
          d="M-32-18h15M-32-36h15M17-18h15M17-36h15M-24-57l11 10M24-57l-11 10"
          color={TEAL.shade}
          width={1.2}
        />
      </Solid>
      <Solid d="M-9-72H9L6-51H-6Z" tone={MINT} lit={[-6, -70]}>
        <path d={oval(0, -62, 3, 4)} fill={GLOW} stroke-width="1" />
      </Solid>
      <Glyph n={0} x={-24.5} y={-27} />
      <Glyph n={1} x={24} y={-27} />
      <Glyph n={2} x={-24.5} y={-9} />
      <Glyph n={3} x={24} y={-9} />
    </At>
  );
}

/** The Martians had three eyes, and by all accounts were content. */
export function SleepingFace(): JSX.Element {
  return (
    <>
      <path d="M-7.5-1q2.5 3 5 0M2.5-1q2.5 3 5 0M-2.5 5q2.5 2 5 0" stroke-width="1.2" />
      <path d={oval(0, -6.5, 2)} fill={GLOW} stroke-width=".9" />
    </>
  );
}

export function Gem({ tone = PINK, ...spot }: Spot & { tone?: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <Patch d="M-5-7H5L9-2L0 8L-9-2Z" fill={tone.base} />
      <Patch d="M3-2H9L0 8Z" fill={tone.shade} />
      <Patch d="M-5-7H1L-3-2H-9Z" fill={tone.light} />
      <Streak d="M-9-2H9" color={tone.light} width={0.8} />
      <path d="M-5-7H5L9-2L0 8L-9-2Z" />
    </At>
  );
}
