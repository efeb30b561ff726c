import { distance } from "../../shared/geometry";
import type { Circle } from "./curves";
import { DIE_ROOM, PORT_RADIUS, type RouteLayout } from "./layout";

const LANE_RADIUS = 0.55;
const GAP_GRID = 0.3;
const [SMALLEST_GAP, LARGEST_GAP] = [0.36, 0.7];
/** Sights keep this far apart, so that they spread over the sky. */
const GAP_SPACING = 2.2;

/** The empty places in the sky, the largest first. */
export function gapsIn(layout: RouteLayout, hasDie: boolean): Circle[] {
  const { width, height } = layout;
  const taken = obstacles(layout, hasDie);
  const places: Circle[] = [];
  for (let x = GAP_GRID; x < width; x += GAP_GRID) {
    for (let y = GAP_GRID; y < height; y += GAP_GRID) {
      const toEdge = Math.min(x, y, width - x, height - y);
      const radius = taken.reduce(
        (least, one) => Math.min(least, distance({ x, y }, one) - one.radius),
        toEdge,
      );
      if (radius >= SMALLEST_GAP) places.push({ x, y, radius });
    }
  }
  const gaps: Circle[] = [];
  for (const place of places.sort((a, b) => b.radius - a.radius)) {
    if (gaps.every((gap) => distance(gap, place) > GAP_SPACING))
      gaps.push({ ...place, radius: Math.min(place.radius, LARGEST_GAP) });
  }
  return gaps;
}

function obstacles({ squares, legs, planets, die }: RouteLayout, hasDie: boolean): Circle[] {
  const lane = legs.flat().filter((_, index) => index % 3 === 0);
  const ports = squares.filter((_, square) => square === 0 || square === legs.length);
  return [
    ...planets,
    ...lane.map((point) => ({ ...point, radius: LANE_RADIUS })),
    ...ports.map((port) => ({ ...port, radius: PORT_RADIUS })),
    // With the card that lies beside the die during a flight.
    ...(hasDie ? [{ ...die, radius: DIE_ROOM }] : []),
  ];
}
