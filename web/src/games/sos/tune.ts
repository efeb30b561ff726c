import type { Tune } from "../../kit/audio/tune";

/** A workshop tinkers away, and leaves room to think. */
export const TUNE: Tune = {
  beatsPerMinute: 92,
  parts: [
    {
      instrument: "marimba",
      gain: 1,
      steps: `
        C5 . E5 G5 . . A5 G5 | E5 . . . D5 . C5 . | A4 . C5 F5 . . G5 F5 | D5 . . . . . . . |
        C5 . E5 G5 . . C6 B5 | A5 . . . E5 . G5 . | F5 . A5 . G5 . D5 . | C5 . . . . . . . |
        . . . . . . . . | . . . . E5 G5 A5 . | . . . . . . . . | . . . . D5 F5 G5 . |
      `,
    },
    {
      instrument: "bass",
      gain: 0.7,
      steps: "C3 . . . G3 . . . | A2 . . . E3 . . . | F3 . . . C3 . . . | G2 . . . D3 . G3 . |",
    },
    {
      instrument: "pad",
      gain: 0.35,
      steps:
        "E4+G4 . . . . . . . | E4+A4 . . . . . . . | F4+A4 . . . . . . . | D4+G4 . . . . . . . |",
    },
  ],
};
