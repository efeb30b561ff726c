import type { Tune } from "../../../kit/audio/tune";

/** On tiptoe, in a hurry. */
export const TUNE: Tune = {
  beatsPerMinute: 132,
  parts: [
    {
      instrument: "pluck",
      gain: 0.8,
      steps: `
        A4 . C5 . E5 . C5 E5 | F5 . E5 . C5 . . . | B4 . D5 . G5 . D5 G5 | E5 . . . G#4 . B4 . |
        A4 . C5 . E5 . A5 . | A5 G5 F5 . C5 . . . | D5 . G5 . B4 . D5 . | E5 . . . . . . . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . E5 D5 C5 B4 |
      `,
    },
    {
      instrument: "bass",
      gain: 0.6,
      steps:
        "A2 . E3 . A2 . E3 . | F3 . C3 . F3 . C3 . | G2 . D3 . G2 . D3 . | E3 . B2 . E3 . B2 . |",
    },
    {
      instrument: "shaker",
      gain: 0.3,
      steps: ". C8 . C8 . C8 . A7",
    },
  ],
};
