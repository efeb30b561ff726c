import type { Tune } from "../../kit/audio/tune";

/** Slow and spare, since it must suit any game. */
export const TUNE: Tune = {
  beatsPerMinute: 76,
  parts: [
    {
      instrument: "flute",
      gain: 0.55,
      steps: `
        E5 . . G5 . . D5 . | C5 . . . . . . . | A4 . . C5 . . E5 . | D5 . . . . . . . |
        . . . . . . . . | . . . . . . . . |
      `,
    },
    {
      instrument: "bass",
      gain: 0.55,
      steps: "C3 . . . G3 . . . | A2 . . . E3 . . . | F3 . . . C3 . . . | G3 . . . D3 . . . |",
    },
  ],
};
