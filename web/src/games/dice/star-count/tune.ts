import type { Tune } from "../../../kit/audio/tune";

/** Stars come out, one after another. */
export const TUNE: Tune = {
  beatsPerMinute: 104,
  parts: [
    {
      instrument: "musicBox",
      gain: 0.8,
      steps: `
        D6 . A5 . F#5 . A5 . | B5 . D6 . F#6 . . . | G6 . D6 . B5 . D6 . | E6 . C#6 . A5 . . . |
        F#6 . E6 D6 A5 . . . | B5 . F#5 . D6 . . . | B5 . D6 . G6 . F#6 . | E6 . . . . . . . |
        . . . . . . . . | . . . . F#6 . . . | . . . . . . . . | . . . . C#6 . . . |
      `,
    },
    {
      instrument: "marimba",
      gain: 0.5,
      steps:
        "D4 A4 . A4 D4 A4 . . | B3 F#4 . F#4 B3 F#4 . . | G4 D4 . D4 G4 D4 . . | A4 E4 . E4 A4 E4 . . |",
    },
  ],
};
