import { direction, distance, ORIGIN, type Point } from "../../shared/geometry";

export interface Circle extends Point {
  radius: number;
}

const ARC_STEPS = 24;

/** The angle is in radians, as are all here. */
export function moved({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

export function lengthOf(line: Point[]): number {
  return line.reduce((sum, point, index) => sum + distance(line[index - 1] ?? point, point), 0);
}

/** The point that lies `length` along a line, or else the line's end. */
export function pointAlong(line: Point[], length: number): Point {
  let [from = ORIGIN] = line;
  let left = length;
  for (const to of line) {
    const step = distance(from, to);
    if (left < step) return moved(from, direction(from, to), left);
    [from, left] = [to, left - step];
  }
  return from;
}

/** A slalom towards greater y: round the first circle on its side of greater x, and so by turns. */
export function slalom(start: Point, circles: Circle[], end: Point): Point[] {
  const turns = circles.map((circle, index) => ({
    ...circle,
    radius: index % 2 === 0 ? circle.radius : -circle.radius,
  }));
  const arcs = turns.flatMap((turn, index) => {
    const entry = heading(turns[index - 1] ?? { ...start, radius: 0 }, turn);
    const exit = heading(turn, turns[index + 1] ?? { ...end, radius: 0 });
    return Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
      moved(turn, entry + ((exit - entry) * step) / ARC_STEPS - Math.PI / 2, turn.radius),
    );
  });
  return [start, ...arcs, end];
}

/** The direction of the tangent from one turn to the next. A radius's sign is its turn's way. */
function heading(from: Circle, to: Circle): number {
  // Measured from the y axis, so that it never wraps round in the middle of a turn.
  const between = Math.PI / 2 - Math.atan2(to.x - from.x, to.y - from.y);
  return between - Math.asin((to.radius - from.radius) / distance(from, to));
}
