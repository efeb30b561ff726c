// Measured on a child facing right. Each limb is given from its own shoulder or hip.
import type { Point } from "../../../../kit/art/shapes";
import type { Feeling } from "./feelings";
import type { LegPose } from "./stances";

export type HandShape = "mitten" | "fist" | "spread" | "point";
export type ArmPose = readonly [elbow: Point, hand: Point, shape?: HandShape];
export type ArmPair = readonly [back: ArmPose, front: ArmPose];

function mirror([elbow, hand, shape]: ArmPose): ArmPose {
  return [[-elbow[0], elbow[1]], [-hand[0], hand[1]], shape];
}

function both(front: ArmPose): ArmPair {
  return [mirror(front), front];
}

const HANGING: ArmPose = [
  [9, 14],
  [12, 29],
];
const RESTING = mirror(HANGING);

export const ARMS = {
  down: both(HANGING),
  hold: both([
    [11, 17],
    [-2, 19],
  ]),
  holdOut: [
    RESTING,
    [
      [14, 12],
      [32, 8],
    ],
  ],
  bothOut: [
    [
      [17, 16],
      [42, 16],
    ],
    [
      [14, 9],
      [31, 6],
    ],
  ],
  reachUp: [RESTING, [[22, -10], [33, -36], "spread"]],
  wave: [RESTING, [[21, 3], [33, -16], "spread"]],
  point: [RESTING, [[18, 3], [36, -1], "point"]],
  pointUp: [RESTING, [[21, -1], [37, -17], "point"]],
  pointDown: [RESTING, [[16, 10], [30, 23], "point"]],
  tug: [
    [
      [24, 19],
      [56, 18],
    ],
    [
      [16, 5],
      [31, -3],
    ],
  ],
  coverEars: both([[34, -4], [21, -30], "spread"]),
  open: both([[16, 8], [33, 4], "spread"]),
} satisfies Record<string, ArmPair>;

export type Arms = keyof typeof ARMS;

export interface Pose {
  arms: ArmPair;
  /** These replace the legs of someone who is on their feet. */
  legs?: readonly LegPose[];
  lean?: number;
  headTilt?: number;
  /** How far the head sinks between the shoulders. */
  sink?: number;
  turn?: number;
  chest?: number;
}

const APART: LegPose[] = [
  [
    [-4, 15],
    [-8, 30],
  ],
  [
    [4, 15],
    [8, 30],
  ],
];
const KNOCK_KNEED: LegPose[] = [
  [
    [3, 15],
    [-5, 30],
  ],
  [
    [-3, 15],
    [5, 30],
  ],
];

/** The back arm carries the telling gesture, as the front one may be holding something. */
export const POSES: Record<Feeling, Pose> = {
  happy: {
    arms: both([[22, -8], [35, -31], "spread"]),
    legs: [
      [
        [-6, 15],
        [-19, 17],
      ],
      [
        [1, 15],
        [1, 30],
      ],
    ],
    headTilt: -4,
  },
  sad: {
    arms: both([
      [6, 16],
      [5, 32],
    ]),
    lean: 5,
    headTilt: 9,
    sink: 4,
    chest: 0.92,
    turn: 1,
  },
  angry: {
    arms: both([[19, 8], [20, 24], "fist"]),
    legs: [
      [
        [-4, 15],
        [-7, 30],
      ],
      [
        [16, 4],
        [16, 18],
      ],
    ],
    lean: 3,
    sink: 1,
  },
  scared: {
    arms: both([[7, 21], [-6, 9], "fist"]),
    legs: KNOCK_KNEED,
    lean: -9,
    headTilt: -2,
    sink: 3,
    chest: 0.9,
  },
  surprised: {
    arms: both([[18, 5], [38, -3], "spread"]),
    legs: APART,
    lean: -3,
    sink: -2,
    turn: 0,
  },
  disgusted: {
    arms: [
      [[14, 20], [41, 15], "spread"],
      [[19, 6], [36, -4], "spread"],
    ],
    legs: [
      [
        [-3, 15],
        [-2, 30],
      ],
      [
        [6, 14],
        [11, 30],
      ],
    ],
    lean: -11,
    headTilt: -9,
    turn: -5,
  },
  proud: {
    arms: both([[21, 12], [5, 26], "fist"]),
    legs: APART,
    lean: -3,
    headTilt: -7,
    sink: -3,
    chest: 1.14,
  },
  embarrassed: {
    arms: [
      [
        [-13, 13],
        [-13, -8],
      ],
      [
        [5, 17],
        [-9, 27],
      ],
    ],
    legs: [
      [
        [2, 15],
        [1, 30],
      ],
      [
        [0, 15],
        [7, 27],
      ],
    ],
    headTilt: -9,
    sink: 2,
    turn: -1,
  },
};
