import type { Tune } from "../../kit/audio/tune";

/** Wide and slow, with a far-off glint. */
export const TUNE: Tune = {
  beatsPerMinute: 60,
  parts: [
    {
      instrument: "flute",
      gain: 0.6,
      steps: `
        D5 . . . A5 . . . | G5 . F5 . E5 . . . | D5 . . . B4 . D5 . | A4 . . . . . . . |
        . . . . . . . . | . . . . E5 . G5 . | D5 . . . . . . . | . . . . . . . . |
      `,
    },
    {
      instrument: "pad",
      gain: 0.6,
      steps:
        "D3+A3 . . . F4 . . . | C3+G3 . . . E4 . . . | G3+D4 . . . B3 . . . | A3+E4 . . . C4 . . . |",
    },
    {
      instrument: "musicBox",
      gain: 0.25,
      steps:
        ". . . . . . A6 . | . . . . . . . . | . . . E6 . . . . | . . . . . . . . | . D6 . . . . . . |",
    },
  ],
};
