import type { Tune } from "../../kit/audio/tune";

/** Two worlds call, and answer each other. */
export const TUNE: Tune = {
  beatsPerMinute: 100,
  parts: [
    {
      instrument: "flute",
      gain: 0.7,
      steps: `
        B4 . D5 . G5 . . . | . . . . . . . . | C5 . E5 . A5 . G5 . | . . . . . . . . |
        D5 . G5 . B5 . A5 G5 | . . . . . . . . | E5 . G5 . E5 . C5 . | . . . . . . . . |
      `,
    },
    {
      instrument: "marimba",
      gain: 0.9,
      steps: `
        . . . . . . . . | G5 E5 . E5 B4 . . . | . . . . . . . . | F#5 D5 . D5 A4 . . . |
        . . . . . . . . | E5 G5 . E5 B4 . . . | . . . . . . . . | D5 . F#5 . A5 . . . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . A4 B4 D5 . |
      `,
    },
    {
      instrument: "bass",
      gain: 0.65,
      steps: "G2 . . D3 . . G3 . | E3 . . B2 . . E3 . | C3 . . G3 . . C3 . | D3 . . A2 . . D3 . |",
    },
  ],
};
