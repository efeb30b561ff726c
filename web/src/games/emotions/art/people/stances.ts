// Measured on a child facing right. Each leg is given from its own hip.
import type { Point } from "../../../../kit/art/shapes";

export type LegPose = readonly [knee: Point, ankle: Point];

interface StanceShape {
  /** The height of the hips. */
  hip: number;
  /** How much longer an adult's legs are drawn. */
  grown: number;
  legs: readonly LegPose[];
}

const SEATED: LegPose[] = [
  [
    [16, 3],
    [16, 25],
  ],
  [
    [19, 0],
    [21, 23],
  ],
];

const STANCE_SHAPES = {
  stand: {
    hip: 36,
    grown: 2,
    legs: [
      [
        [-1, 15],
        [-1, 30],
      ],
      [
        [1, 15],
        [1, 30],
      ],
    ],
  },
  walk: {
    hip: 35,
    grown: 2,
    legs: [
      [
        [-2, 15],
        [-11, 27],
      ],
      [
        [7, 14],
        [10, 29],
      ],
    ],
  },
  run: {
    hip: 36,
    grown: 1.9,
    legs: [
      [
        [-4, 16],
        [-20, 16],
      ],
      [
        [14, 12],
        [13, 30],
      ],
    ],
  },
  chair: { hip: 35, grown: 1.4, legs: SEATED },
  floor: {
    hip: 11,
    grown: 1.4,
    legs: [
      [
        [24, -8],
        [48, -1],
      ],
      [
        [8, 2],
        [22, 5],
      ],
    ],
  },
  wheelchair: { hip: 38, grown: 1.4, legs: SEATED },
  bed: { hip: 42, grown: 1, legs: [] },
  upper: { hip: 0, grown: 1, legs: [] },
} satisfies Record<string, StanceShape>;

export type Stance = keyof typeof STANCE_SHAPES;
export const STANCES: Record<Stance, StanceShape> = STANCE_SHAPES;
