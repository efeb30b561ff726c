import type { Size } from "../../kit/size";
import type { Point } from "../shared/geometry";

/** A map is measured in units of about one block. */
export interface Box extends Point, Size {}

export function boxAround(points: Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The most pixels to a unit at which all of `box` fits in `room`. */
export function unitToFit(box: Size, room: Size): number {
  return Math.min(room.width / box.width, room.height / box.height);
}

/** The style that puts an element's centre at a point. On a map, a unit is 1em. */
export function placed({ x, y }: Point): { translate: string } {
  return { translate: `calc(${x.toFixed(3)}em - 50%) calc(${y.toFixed(3)}em - 50%)` };
}
