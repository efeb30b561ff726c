import type { Layer, Partials } from "./synthesis";

export const PURE: Partials = [[1, 1]];
export const WOOD: Partials = [
  [1, 1],
  [4, 0.3],
  [9.2, 0.06],
];
export const BELL: Partials = [
  [1, 1],
  [2, 0.35],
  [2.76, 0.2],
  [5.4, 0.08],
];
export const FLUTE: Partials = [
  [1, 1],
  [2, 0.3],
  [3, 0.1],
];
export const REED: Partials = [
  [1, 1],
  [3, 0.45],
  [5, 0.2],
  [7, 0.08],
];
export const BRASS: Partials = [
  [1, 1],
  [2, 0.7],
  [3, 0.5],
  [4, 0.3],
  [5, 0.15],
];

const STEPS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The pitch of a note such as "C5", "F#4" or "Bb3". */
export function hertzOf(note: string): number {
  const [, letter = "", sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const step = STEPS[letter];
  if (step === undefined) throw new Error(`"${note}" is not a note`);
  const semitones = step + (sign === "#" ? 1 : sign === "b" ? -1 : 0) + 12 * Number(octave);
  return 440 * 2 ** ((semitones - 57) / 12);
}

/** One note of each, which a tune plays faster or slower for its other notes. */
export const INSTRUMENTS = {
  marimba: { hertz: hertzOf("C5"), seconds: 0.6, partials: WOOD },
  musicBox: { hertz: hertzOf("C6"), seconds: 1.3, partials: BELL },
  flute: {
    hertz: hertzOf("C5"),
    seconds: 0.9,
    partials: FLUTE,
    swell: 0.15,
    vibrato: { hertz: 5, depth: 0.004 },
  },
  pluck: { hertz: hertzOf("C5"), seconds: 0.35, partials: REED },
  pad: { hertz: hertzOf("C4"), seconds: 2.6, partials: FLUTE, swell: 0.35 },
  // A phone cannot play a bass note, but the ear finds it from its overtones.
  bass: { hertz: hertzOf("C3"), seconds: 0.7, partials: BRASS },
  shaker: { hertz: hertzOf("C8"), seconds: 0.07, swell: 0.3 },
} satisfies Record<string, Layer>;

export type Instrument = keyof typeof INSTRUMENTS;
