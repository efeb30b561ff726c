import type { Size } from "../../kit/size";
import { clamp, type Point } from "../shared/geometry";
import { type Box, boxAround, centreOf, unitToFit } from "./geometry";

/** The pixels to a unit at which a block is as wide as a finger. */
export const FINGER_UNIT = 52;
/** A map that fits at this size needs no camera, since a block's button is still a finger wide. */
const LEAST_WHOLE_UNIT = 47;
const LARGEST_UNIT = 140;
const BLOCK_RADIUS = 0.5;
/** The camera may look this far below the map, since a caption may lie there. */
const CAPTION = 0.8;
/** The least that is seen before and after a subject, in units. Travellers and homes stand tall. */
const HEADROOM = { x: [1, 1], y: [2.1, 1.5] } as const;
/** The same, where the context cannot all be shown anyway. */
const CLEARANCE = { x: [1.7, 1.7], y: [2.1, 1.8] } as const;

/** What the camera sees. */
export interface Shot {
  centre: Point;
  /** Pixels to a unit. */
  unit: number;
}

export function wideShot(bounds: Box, room: Size): Shot {
  return { centre: centreOf(bounds), unit: Math.min(LARGEST_UNIT, unitToFit(bounds, room)) };
}

export function fitsWhole(bounds: Box, room: Size): boolean {
  return unitToFit(bounds, room) >= LEAST_WHOLE_UNIT;
}

/** Blocks are a finger wide. It shows `subject`, and as much of `context` as it then can. */
export function closeShot(bounds: Box, room: Size, subject: Point, context: Point[]): Shot {
  if (fitsWhole(bounds, room)) return wideShot(bounds, room);
  const wish = boxAround([subject, ...context], BLOCK_RADIUS);
  const sight = { width: room.width / FINGER_UNIT, height: room.height / FINGER_UNIT };
  const limits = { ...bounds, height: bounds.height + CAPTION };
  const along = (axis: keyof Point, extent: keyof Size): number => {
    const half = sight[extent] / 2;
    const [before, after] = wish[extent] <= sight[extent] ? HEADROOM[axis] : CLEARANCE[axis];
    const near = within(
      centreOf(wish)[axis],
      subject[axis] - half + after,
      subject[axis] + half - before,
    );
    return within(near, limits[axis] + half, limits[axis] + limits[extent] - half);
  };
  return { centre: { x: along("x", "width"), y: along("y", "height") }, unit: FINGER_UNIT };
}

/** Halfway, if the limits cross. */
function within(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : clamp(value, least, most);
}
