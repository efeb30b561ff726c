import type { Tune } from "../../../kit/audio/tune";

/** A march that keeps climbing. */
export const TUNE: Tune = {
  beatsPerMinute: 120,
  parts: [
    {
      instrument: "flute",
      gain: 0.7,
      steps: `
        F4 . A4 . C5 . . . | G4 . Bb4 . D5 . . . | Bb4 . D5 . F5 . . . | C5 . E5 . G5 . . . |
        A5 . . F5 C5 . F5 . | G5 . . D5 Bb4 . D5 . | F5 . D5 . Bb4 . D5 . | C5 . . . . . . . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
      `,
    },
    {
      instrument: "bass",
      gain: 0.65,
      steps:
        "F3 . C3 . F3 . C3 . | G3 . D3 . G3 . D3 . | Bb2 . F3 . Bb2 . F3 . | C3 . G3 . C3 D3 E3 . |",
    },
    {
      instrument: "shaker",
      gain: 0.3,
      steps: ". . C8 . . . C8 C8",
    },
  ],
};
