import type { Tune } from "../../../kit/audio/tune";

/** A fairground tune that turns over on itself. */
export const TUNE: Tune = {
  beatsPerMinute: 116,
  parts: [
    {
      instrument: "marimba",
      gain: 1,
      steps: `
        G5 . Eb5 G5 . Bb5 . . | Ab5 . Eb5 C5 . Eb5 . . | F5 . D5 F5 . Bb5 . Ab5 | G5 . Eb5 . . . . . |
        Bb4 . Eb5 Bb4 . G5 . . | C5 . Eb5 Ab5 . C6 . . | Bb5 . F5 D5 . F5 . D5 | Eb5 . . . . . . . |
        . . . . . . . . | . . . . . C5 Eb5 . | . . . . . . . . | . . . . . Bb4 Eb5 . |
      `,
    },
    {
      instrument: "bass",
      gain: 0.65,
      steps:
        "Eb3 . . . Bb2 . . . | Ab2 . . . Eb3 . . . | Bb2 . . . F3 . . . | Eb3 . . . Bb2 . . . |",
    },
    {
      instrument: "pluck",
      gain: 0.3,
      steps:
        ". . G4+Bb4 . . . G4+Bb4 . | . . Ab4+C5 . . . Ab4+C5 . | . . F4+Bb4 . . . F4+Bb4 . | . . G4+Bb4 . . . . . |",
    },
  ],
};
