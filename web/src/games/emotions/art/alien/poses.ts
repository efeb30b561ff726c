// Measured from between the feet of an alien that faces right.
import type { Point } from "../../../../kit/art/shapes";
import type { Spot } from "../people/pen";
import type { Mood } from "./head";

export type ArmPose = readonly [elbow: Point, hand: Point, fist?: "fist"];
export type FootPose = readonly [x: number, y: number, tilt: number];

export interface Pose {
  arms: readonly [back: ArmPose, front: ArmPose];
  feet: readonly [back: FootPose, front: FootPose];
  head: Spot;
  /** How far the body sinks towards the ground. */
  crouch?: number;
}

function both(front: ArmPose): Pose["arms"] {
  const [elbow, hand, fist] = front;
  return [[[-elbow[0], elbow[1]], [-hand[0], hand[1]], fist], front];
}

function planted(apart: number): Pose["feet"] {
  return [
    [-apart, 0, 0],
    [apart, 0, 0],
  ];
}

// biome-ignore format: one limb pair a line reads as a table
export const POSES: Record<Mood, Pose> = {
  plain: {
    arms: [[[-26, -36], [-29, -26]], [[34, -30], [21, -46], "fist"]],
    feet: [[-17, -7, 10], [13, 0, 0]],
    head: { tilt: -7 },
  },
  happy: {
    arms: both([[38, -38], [52, -52]]),
    feet: [[-22, -9, 45], [11, 0, 0]],
    head: { x: 2, tilt: 7 },
  },
  sad: {
    arms: [[[-24, -32], [-25, -21]], [[28, -26], [44, -28], "fist"]],
    feet: planted(8),
    head: { x: 2, y: 5, tilt: 8 },
  },
  angry: {
    arms: [[[-36, -38], [-34, -23], "fist"], [[50, -36], [58, -56], "fist"]],
    feet: [[-13, 0, 0], [24, -10, -20]],
    head: { y: 2, tilt: -4 },
  },
  scared: {
    arms: both([[46, -36], [44, -58]]),
    feet: planted(14),
    head: { y: 9, tilt: -4 },
    crouch: 9,
  },
  surprised: {
    arms: [[[-34, -38], [-50, -45]], [[36, -28], [58, -30], "fist"]],
    feet: [[-16, 0, 0], [22, -6, -35]],
    head: { x: -4, tilt: -9 },
  },
  disgusted: {
    arms: [[[-32, -30], [-46, -38]], [[44, -44], [68, -66], "fist"]],
    feet: [[-12, 0, 0], [20, -4, -30]],
    head: { x: -9, tilt: -14 },
  },
  proud: {
    arms: both([[46, -35], [21, -24], "fist"]),
    feet: planted(16),
    head: { y: -3, tilt: -6 },
  },
  embarrassed: {
    arms: [[[-44, -36], [-39, -58]], [[27, -32], [10, -31], "fist"]],
    feet: [[-35, -6, 70], [38, -9, -70]],
    head: { y: 4, tilt: 8 },
    crouch: 12,
  },
};
