import { BELL, BRASS, FLUTE, hertzOf, PURE, REED, WOOD } from "./instruments";
import type { Layer, Patch } from "./synthesis";

function notes(line: string, gapSeconds: number, each: Omit<Layer, "hertz">): Layer[] {
  return line.split(" ").map((note, place) => ({
    ...each,
    at: (each.at ?? 0) + place * gapSeconds,
    hertz: hertzOf(note),
  }));
}

/** Something small and hard meets the table: a click, and the table's knock. */
function knock(at: number, hertz: number, gain: number): Layer[] {
  return [
    { at, seconds: 0.035, hertz, resonance: 0.9, gain },
    { at, seconds: 0.06, hertz: hertz / 6, partials: WOOD, gain: gain * 0.35 },
  ];
}

/** Each bounce comes sooner and softer than the last, on another corner. */
function bounces(at: number, firstGapSeconds: number, pitches: number[]): Layer[] {
  const loss = 0.72;
  return pitches.flatMap((hertz, bounce) =>
    knock(at + (firstGapSeconds * (1 - loss ** bounce)) / (1 - loss), hertz, 0.82 ** bounce),
  );
}

export const EFFECTS = {
  pick: { layers: [{ seconds: 0.1, hertz: [480, 820, 860], partials: FLUTE }], quieterDb: 6 },
  hop: {
    layers: [
      { seconds: 0.16, hertz: [280, 620, 760], partials: FLUTE, swell: 0.2 },
      { at: 0.16, seconds: 0.08, hertz: 330, partials: WOOD, gain: 0.7 },
    ],
    quieterDb: 4,
  },
  count: { layers: [{ seconds: 0.25, hertz: hertzOf("C5"), partials: WOOD }], quieterDb: 3 },
  step: {
    layers: [
      { seconds: 0.12, hertz: [1300, 600], resonance: 0.3, swell: 0.15 },
      { seconds: 0.08, hertz: [190, 120], partials: FLUTE, gain: 0.4 },
    ],
    quieterDb: 9,
  },
  roll: {
    layers: [
      ...bounces(0, 0.14, [2300, 2900, 2100, 3100, 2600, 3300, 2800]),
      ...bounces(0.045, 0.12, [1800, 2500, 3000, 2200, 2700, 3200]),
    ],
    quieterDb: 5,
  },
  land: { layers: bounces(0, 0.05, [1900, 2500]), quieterDb: 8 },
  card: {
    layers: [
      { seconds: 0.14, hertz: [1500, 4200], resonance: 0.3, swell: 0.7 },
      ...knock(0.13, 1500, 0.6),
    ],
    quieterDb: 9,
  },
  whoosh: {
    layers: [{ seconds: 0.45, hertz: [500, 2200, 400], resonance: 0.75, swell: 0.4 }],
    quieterDb: 6,
  },
  wind: {
    layers: [
      { seconds: 1.3, hertz: [350, 800, 550, 900, 300], resonance: 0.92, swell: 0.4 },
      { seconds: 1.3, hertz: 2200, resonance: 0.1, swell: 0.5, gain: 0.2 },
    ],
    quieterDb: 8,
  },
  launch: {
    layers: [
      { seconds: 1, hertz: [180, 500, 1500], resonance: 0.5, swell: 0.2 },
      { seconds: 0.9, hertz: [140, 260, 880], partials: FLUTE, swell: 0.4, gain: 0.15 },
    ],
    quieterDb: 2,
  },
  twinkle: { layers: notes("E6 B6 G6 E7", 0.06, { seconds: 0.5, partials: BELL }), quieterDb: 5 },
  coin: {
    layers: [
      { seconds: 0.7, hertz: 1970, partials: BELL, vibrato: { hertz: 17, depth: 0.012 } },
      ...knock(0, 3200, 1),
    ],
    quieterDb: 5,
  },
  mend: {
    layers: [
      ...[0, 0.07, 0.14, 0.21].flatMap((at) => knock(at, 1700 + at * 4000, 0.9)),
      ...notes("G5 C6", 0.1, { at: 0.3, seconds: 0.6, partials: BELL, gain: 0.5 }),
    ],
  },
  turn: { layers: notes("E5 A5", 0.13, { seconds: 0.5, partials: WOOD }), quieterDb: 3 },
  score: { layers: notes("C5 E5 G5 C6", 0.08, { seconds: 0.55, partials: BELL }) },
  win: {
    layers: [
      ...notes("G4 C5 E5 G5 E5", 0.13, { seconds: 0.2, partials: BRASS, swell: 0.15 }),
      ...notes("C4 E5 G5", 0, { at: 0.68, seconds: 0.9, partials: BRASS, swell: 0.08, gain: 0.6 }),
      ...notes("C6 E6 G6 C7", 0.09, { at: 0.75, seconds: 0.6, partials: BELL, gain: 0.4 }),
    ],
  },
  ready: { layers: notes("A4", 0, { seconds: 0.35, partials: REED }), quieterDb: 2 },
  go: { layers: notes("A5 E6", 0, { seconds: 0.7, partials: FLUTE }) },
  alarm: { layers: notes("B5 E6 B5 E6", 0.08, { seconds: 0.16, partials: REED }) },
  // A shrug rather than a jeer: it ends on a major chord's note.
  lose: {
    layers: notes("G4 F4 E4", 0.2, { seconds: 0.4, partials: FLUTE, swell: 0.1 }),
    quieterDb: 4,
  },
  no: {
    layers: [0, 0.12].map((at) => ({
      at,
      seconds: 0.12,
      hertz: [390 - at * 500, 340 - at * 500],
      partials: [...PURE, [2, 0.5]],
    })),
    quieterDb: 5,
  },
} satisfies Record<string, Patch>;

export type Sound = keyof typeof EFFECTS;
