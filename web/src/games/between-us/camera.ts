import { type Box, boxAround, centreOf, type Point, type Size, unitToFit } from "./geometry";

/** The pixels to a unit at which a block is as wide as a finger. */
export const FINGER_UNIT = 52;
const LARGEST_UNIT = 140;
/** How far a subject stays from the edge, in units. A traveller and a home stand tall. */
const CLEARANCE = { side: 0.9, top: 1.7, bottom: 1.1 };

/** What the camera sees. */
export interface Shot {
  centre: Point;
  /** Pixels to a unit. */
  unit: number;
}

export function wideShot(bounds: Box, room: Size): Shot {
  return { centre: centreOf(bounds), unit: Math.min(LARGEST_UNIT, unitToFit(bounds, room)) };
}

/** Blocks are a finger wide. It shows `subject`, and as much of `context` as it then can. */
export function closeShot(bounds: Box, room: Size, subject: Point, context: Point[]): Shot {
  const wide = wideShot(bounds, room);
  if (wide.unit >= FINGER_UNIT) return wide;
  const wish = centreOf(boxAround([subject, ...context]));
  const [across, down] = [room.width / FINGER_UNIT / 2, room.height / FINGER_UNIT / 2];
  const x = within(
    wish.x,
    subject.x - across + CLEARANCE.side,
    subject.x + across - CLEARANCE.side,
  );
  const y = within(
    wish.y - CLEARANCE.top / 4,
    subject.y - down + CLEARANCE.bottom,
    subject.y + down - CLEARANCE.top,
  );
  return {
    centre: {
      x: within(x, bounds.x + across, bounds.x + bounds.width - across),
      y: within(y, bounds.y + down, bounds.y + bounds.height - down),
    },
    unit: FINGER_UNIT,
  };
}

/** Halfway, if the limits cross. */
function within(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : Math.max(least, Math.min(most, value));
}
