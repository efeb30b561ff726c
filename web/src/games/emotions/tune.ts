import type { Tune } from "../../kit/audio/tune";

/** A lullaby in three time. */
export const TUNE: Tune = {
  beatsPerMinute: 66,
  parts: [
    {
      instrument: "musicBox",
      gain: 0.7,
      steps: `
        A5 . C6 . A5 . | G5 . . . F5 . | D5 . F5 . Bb5 . | G5 . . . . . |
        A5 . C6 . D6 . | C6 . . . A5 . | Bb5 . F5 . G5 . | G5 . . . . . |
        . . . . . . | F5 . . . . . | . . . . . . | . . . . . . |
      `,
    },
    {
      instrument: "pad",
      gain: 0.45,
      steps: "F3+C4 . . . . . | F3+A3 . . . . . | Bb3+D4 . . . . . | C4+E4 . . . . . |",
    },
  ],
};
