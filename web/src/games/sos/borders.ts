import type { Spot } from "../../kit/Token";
import { clamp, distance } from "../shared/geometry";
import { arcPath, bearing, spokePath, spotAt } from "./polar";

/** Comets on the inner ring keep this many degrees apart, which is a fingertip on a phone. */
const COMET_GAP = 30;
const DOOR_WIDTH = 7.6;
/** Even the shortest border keeps a door post at each end. */
const WIDEST_DOOR_SHARE = 0.7;

/** A space's share of its ring, in degrees. */
export interface Wedge {
  number: number;
  from: number;
  to: number;
}

/** Where two spaces touch, or the tube between two that a pack joins although they do not. */
export interface Border {
  low: number;
  high: number;
  path: string;
  /** The opening that a line makes in it. */
  door: string;
  /** What is left of the wall on both sides of the door. */
  posts: string;
  /** Where a comet sits. */
  anchor: Spot;
  /** The way that the border runs there, so that a comet's tail can lie along it. */
  degrees: number;
  isTube?: boolean;
}

/** `part` draws the border between two shares of its length. */
function withDoor(
  part: (start: number, end: number) => string,
  [first, last]: [Spot, Spot],
): Pick<Border, "path" | "door" | "posts" | "degrees"> {
  const length = distance(first, last);
  const post = (1 - Math.min(WIDEST_DOOR_SHARE, DOOR_WIDTH / length)) / 2;
  return {
    path: part(0, 1),
    door: part(post, 1 - post),
    posts: part(0, post) + part(1 - post, 1),
    degrees: bearing(first, last),
  };
}

/** The borders between neighbours in one ring. */
export function spokes(ring: Wedge[], inner: number, outer: number): Border[] {
  const radius = (share: number): number => inner + (outer - inner) * share;
  return ring.flatMap(({ number, to }, index) => {
    const next = ring[(index + 1) % ring.length]?.number ?? number;
    if (next === number) return [];
    return {
      low: Math.min(number, next),
      high: Math.max(number, next),
      anchor: spotAt(radius(0.53), to),
      ...withDoor(
        (start, end) => spokePath(radius(start), radius(end), to),
        [spotAt(inner, to), spotAt(outer, to)],
      ),
    };
  });
}

/** The borders between the two rings, which meet at `radius`. */
export function arcs(edge: Wedge[], middle: Wedge[], radius: number): Border[] {
  const spans = edge.flatMap((outside) =>
    middle.flatMap((inside) => {
      const [from, to] = [Math.max(outside.from, inside.from), Math.min(outside.to, inside.to)];
      return to - from > 1 ? { low: outside.number, high: inside.number, from, to } : [];
    }),
  );
  const anchors = spreadOut(spans);
  return spans.map(({ low, high, from, to }, index) => ({
    low,
    high,
    anchor: spotAt(radius, anchors[index] ?? from),
    ...withDoor(
      (start, end) => arcPath(radius, from + (to - from) * start, from + (to - from) * end),
      [spotAt(radius, from), spotAt(radius, to)],
    ),
  }));
}

/** An angle within each span, as near its middle as its neighbours leave room for. */
function spreadOut(spans: { from: number; to: number }[]): number[] {
  let angles = spans.map(({ from, to }) => (from + to) / 2);
  for (let round = 0; round < 20; round++) {
    angles = spans.map(({ from, to }, index) => {
      const angle = angles[index] ?? from;
      const crowding = (other = angle): number =>
        Math.max(0, COMET_GAP - Math.abs(((other - angle + 540) % 360) - 180));
      const push = crowding(angles.at(index - 1)) - crowding(angles[(index + 1) % angles.length]);
      const margin = (to - from) / 5;
      return clamp(angle + push / 2, from + margin, to - margin);
    });
  }
  return angles;
}

export function tube(low: number, high: number, a: Spot, b: Spot): Border {
  // Bowed, so that it passes beside the pieces that stand on the straight way.
  const bow = { x: (a.x + b.x) / 2 + (a.y - b.y) / 3, y: (a.y + b.y) / 2 + (b.x - a.x) / 3 };
  const path = `M${a.x} ${a.y}Q${bow.x} ${bow.y} ${b.x} ${b.y}`;
  return {
    low,
    high,
    path,
    door: path,
    posts: "",
    anchor: { x: (a.x + 2 * bow.x + b.x) / 4, y: (a.y + 2 * bow.y + b.y) / 4 },
    degrees: bearing(a, b),
    isTube: true,
  };
}
