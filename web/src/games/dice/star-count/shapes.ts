import { oval, type Point } from "../../../kit/art/shapes";

/** A picture in the stars, in a box of 100 by 100 whose middle is left for a face. */
export interface Shape {
  /** For the numbers 1 to 6. Lines join them in a ring. */
  stars: readonly Point[];
  outline: string;
  markings: string;
}

const ROCKET: Shape = {
  stars: [
    [50, 12],
    [76, 40],
    [85, 78],
    [50, 86],
    [15, 78],
    [24, 40],
  ],
  outline:
    "M50 2C72 16 80 40 75 58Q94 66 92 92Q80 80 66 78H62Q62 92 50 100Q38 92 38 78H34Q20 80 8 92Q6 66 25 58C20 40 28 16 50 2Z",
  markings: "M31 25Q50 32 69 25M25 58Q27 70 34 78H66Q73 70 75 58",
};

const FISH: Shape = {
  stars: [
    [60, 19],
    [87, 50],
    [60, 81],
    [13, 78],
    [23, 50],
    [13, 22],
  ],
  outline: `M98 50C84 16 48 10 28 42Q18 20 2 14Q12 50 2 86Q18 80 28 58C48 90 84 84 98 50Z${oval(88, 18, 4)}${oval(94, 7, 2.5)}`,
  markings: `M70 26Q60 50 70 74${oval(77, 37, 2)}M8 38L16 43M8 62L16 57`,
};

const HEART: Shape = {
  stars: [
    [50, 24],
    [77, 14],
    [86, 48],
    [50, 87],
    [14, 48],
    [23, 14],
  ],
  outline: "M50 22C62-4 98 4 97 36C96 62 68 80 50 96C32 80 4 62 3 36C2 4 38-4 50 22Z",
  markings: "M11 34Q11 27 14 24M62 76Q72 69 77 62",
};

const BUTTERFLY: Shape = {
  stars: [
    [50, 23],
    [85, 17],
    [80, 78],
    [50, 77],
    [20, 78],
    [15, 17],
  ],
  outline:
    "M50 34C62 4 98-2 98 22C98 40 88 50 76 54C102 68 92 100 70 92Q56 86 50 70Q44 86 30 92C8 100-2 68 24 54C12 50 2 40 2 22C2-2 38 4 50 34Z",
  markings: `M48 20Q46 6 38 2M52 20Q54 6 62 2${oval(26, 36, 6)}${oval(74, 36, 6)}${oval(32, 68, 3.5)}${oval(68, 68, 3.5)}`,
};

export function shapeOf(seat: number): Shape {
  return [ROCKET, FISH, HEART][seat] ?? BUTTERFLY;
}
