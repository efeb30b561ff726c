import type { Size } from "../../../kit/size";
import { clamp } from "../../shared/geometry";
import type { Spot } from "../sides";

/** The side of a tile in the map's own pixels, before it is zoomed. */
const TILE_PX = 100;
/** How far the arrows round the explorer reach, in tiles. */
const REACH = 1.3;
/** How far a tile's landmark reaches from its middle. */
const TILE_MARGIN = 0.7;
export const FURTHEST = 0.25;
/** The camera never goes further out by itself, since the explorer would be hard to see. */
const FURTHEST_BY_ITSELF = 0.95;

/** A scale that the player has chosen, the whole map, or whatever suits the position. */
export type Zoom = number | "whole" | "auto";

/** The point of the map that is in the middle of the frame, and the scale. */
export interface Framing extends Spot {
  scale: number;
}

interface Extent {
  middle: number;
  span: number;
}

/** Any closer, and the arrows would leave the frame. */
export function closestFor({ width, height }: Size): number {
  return Math.max(FURTHEST, Math.min(width, height) / (2 * TILE_PX));
}

/** Shows as many of `tiles` as `zoom` allows, and always the cells round `focus`. */
export function framing(frame: Size, tiles: Spot[], focus: Spot, zoom: Zoom): Framing {
  const [across, down] = [extent(tiles, focus, "x"), extent(tiles, focus, "y")];
  const whole = Math.min(frame.width / across.span, frame.height / down.span);
  const nearby = Math.min(frame.width, frame.height) / (2 * REACH * TILE_PX);
  const scales = { whole, auto: Math.max(whole, Math.min(nearby, FURTHEST_BY_ITSELF)) };
  const scale = clamp(typeof zoom === "number" ? zoom : scales[zoom], FURTHEST, closestFor(frame));
  return {
    x: nearTo(across, focus.x, frame.width / scale),
    y: nearTo(down, focus.y, frame.height / scale),
    scale,
  };
}

function extent(tiles: Spot[], focus: Spot, axis: "x" | "y"): Extent {
  const low = Math.min(focus[axis] - REACH, ...tiles.map((tile) => tile[axis] - TILE_MARGIN));
  const high = Math.max(focus[axis] + REACH, ...tiles.map((tile) => tile[axis] + TILE_MARGIN));
  return { middle: ((low + high) / 2) * TILE_PX, span: (high - low) * TILE_PX };
}

/** The middle of the map, or as near to it as keeps the cells round the focus in sight. */
function nearTo({ middle, span }: Extent, focus: number, inSight: number): number {
  if (Math.round(inSight - span) >= 0) return middle;
  const slack = Math.max(0, inSight / 2 - (1 + TILE_MARGIN) * TILE_PX);
  return clamp(middle, focus * TILE_PX - slack, focus * TILE_PX + slack);
}
