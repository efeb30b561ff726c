import { clamp, direction, ORIGIN, type Point } from "../../shared/geometry";
import { moved } from "./curves";
import type { RouteLayout } from "./layout";

/** Where a ship's middle is, and how large it is against one that is alone on a square. */
export interface Parking extends Point {
  scale: number;
}

/** A ship's width, in the layout's units. */
export const SHIP_SIZE = 1.3;

/** On a planet, ships stand in an arc over its top. */
const ARC = { radius: 1.36, step: 0.8, scale: 0.85 };
/** On a square they stand in a ring, by how many they are. */
const RINGS = [
  { radius: 0, scale: 1 },
  { radius: 0.48, scale: 0.8 },
  { radius: 0.49, scale: 0.7 },
  { radius: 0.66, scale: 0.76 },
] as const;
/** The largest scale of a ship with another on the next square. */
const BESIDE_ANOTHER = 0.82;

/** Ships that share a square make room, so that every pilot can be seen. */
export function parkingOf(layout: RouteLayout, ships: number[], seat: number): Parking {
  const square = ships[seat] ?? 0;
  const [last, middle = ORIGIN, next] = [-1, 0, 1].map((by) => layout.squares[square + by]);
  // At home each ship keeps its own place when the others leave.
  const company = [...ships.keys()].filter((other) => square === 0 || ships[other] === square);
  const place = company.indexOf(seat);
  if (!last || !next) {
    const angle = (place - (company.length - 1) / 2) * ARC.step - Math.PI / 2;
    return { ...moved(middle, angle, ARC.radius), scale: ARC.scale };
  }
  const { radius, scale } = RINGS[company.length - 1] ?? RINGS[0];
  // Four stand two by two. Fewer start beside the lane, clear of the squares either side.
  const start = company.length === 4 ? -0.75 * Math.PI : towardsInside(last, middle, next);
  const angle = start + (2 * Math.PI * place) / company.length;
  const centre = withinSky(layout, middle, radius + (SHIP_SIZE * scale) / 4);
  const hasNeighbour = ships.some((other) => Math.abs(other - square) === 1);
  return {
    ...moved(centre, angle, radius),
    scale: Math.min(scale, hasNeighbour ? BESIDE_ANOTHER : 1),
  };
}

/** The direction across the lane, to the inside of its bend. */
function towardsInside(last: Point, middle: Point, next: Point): number {
  const turn = Math.sin(direction(middle, next) - direction(last, middle));
  return direction(last, next) + (turn > 0 ? Math.PI : -Math.PI) / 2;
}

function withinSky({ width, height }: RouteLayout, { x, y }: Point, inset: number): Point {
  return { x: clamp(x, inset, width - inset), y: clamp(y, inset, height - inset) };
}
