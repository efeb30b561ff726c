import type { Point } from "../../../../kit/art/shapes";

/** A limb bends at its first point and ends at its second. */
export type Bend = readonly [jointX: number, jointY: number, endX: number, endY: number];

/** The explorer faces right, with the origin between the feet. Pairs go left, then right. */
export interface Pose {
  arms: readonly [Bend, Bend];
  legs: readonly [Bend, Bend];
  /** How far each boot is turned, in degrees. */
  boots?: Point;
}

const PLANTED = [
  [-5, -10, -6, -5],
  [6, -10, 6, -5],
] as const;
const BRACED = [
  [-9, -12, -11, -5],
  [11, -13, 11, -5],
] as const;
const STRIDING = [
  [-5, -10, -11, -7],
  [10, -14, 10, -6],
] as const;
const SEATED = [
  [2, -13, 13, -15],
  [14, -25, 21, -17],
] as const;
const LEAPING = [
  [-7, -7, -15, -12],
  [17, -19, 15, -9],
] as const;

export const POSES = {
  stand: {
    arms: [
      [-13, -27, -12, -19],
      [14, -27, 14, -20],
    ],
    legs: PLANTED,
  },
  walk: {
    arms: [
      [-14, -28, -15, -21],
      [13, -23, 19, -27],
    ],
    legs: STRIDING,
    boots: [25, -12],
  },
  wave: {
    arms: [
      [-13, -27, -12, -19],
      [22, -33, 24, -47],
    ],
    legs: PLANTED,
  },
  point: {
    arms: [
      [-16, -25, -8, -21],
      [16, -32, 26, -38],
    ],
    legs: BRACED,
  },
  reach: {
    arms: [
      [-14, -28, -16, -21],
      [19, -27, 24, -36],
    ],
    legs: STRIDING,
    boots: [25, -12],
  },
  ponder: {
    arms: [
      [-16, -25, -8, -21],
      [25, -34, 17, -48],
    ],
    legs: PLANTED,
  },
  startled: {
    arms: [
      [-20, -29, -22, -41],
      [20, -28, 23, -39],
    ],
    legs: [
      [-6, -11, -7, -5],
      [15, -19, 14, -9],
    ],
    boots: [0, -30],
  },
  balance: {
    arms: [
      [-18, -31, -26, -39],
      [18, -33, 26, -27],
    ],
    legs: BRACED,
  },
  cheer: {
    arms: [
      [-20, -34, -23, -48],
      [20, -34, 23, -48],
    ],
    legs: BRACED,
  },
  run: {
    arms: [
      [-19, -32, -21, -23],
      [17, -24, 22, -34],
    ],
    legs: LEAPING,
    boots: [70, -20],
  },
  shiver: {
    arms: [
      [-10, -20, 3, -26],
      [15, -20, 7, -22],
    ],
    legs: [
      [0, -11, -6, -5],
      [1, -11, 6, -5],
    ],
  },
  sit: {
    arms: [
      [-8, -22, 1, -21],
      [12, -28, 16, -26],
    ],
    legs: SEATED,
    boots: [-65, -50],
  },
  sitAndWave: {
    arms: [
      [-12, -24, -12, -16],
      [22, -34, 24, -47],
    ],
    legs: SEATED,
    boots: [-65, -50],
  },
} as const satisfies Record<string, Pose>;
