// Lengths are in units: the room that one square needs.
import type { Point } from "../../shared/geometry";
import { type Circle, lengthOf, pointAlong, slalom } from "./curves";

export interface RouteLayout {
  width: number;
  height: number;
  /** From the home planet to Earth. */
  squares: Point[];
  /** The way from each square to the next. */
  legs: Point[][];
  /** One inside each bend. */
  planets: Circle[];
  /** The corner that the route leaves free. */
  die: Point;
}

/** The home planet and Earth need this much room, with the ships that stand on them. */
export const PORT_RADIUS = 1.9;
export const DIE_ROOM = 2.3;

const MARGIN = 0.7;
const TIGHTEST_BEND = 1.25;
/** Between the lanes where two bends come closest. */
const LANE_GAP = 1.3;
/** From a bend's lane to its planet. */
const PLANET_GAP = 0.5;
/** The bends keep clear of the die at one end of the sky, and of Earth at the other. */
const [BEFORE_BENDS, AFTER_BENDS] = [DIE_ROOM + 0.55, 2];
/** From the middle of the home planet, or of Earth, to the nearest square. */
const PORT_LEG = 2.35;
const POINTS_PER_UNIT = 8;
const GROWTH = 1.02;

/** A route that winds upwards from `y` = 0, in a sky that is no wider than it is long. */
interface Course {
  across: number;
  along: number;
  bends: Circle[];
  lane: Point[];
}

/** The route winds along the longer side of a sky of this shape, with squares as large as fit. */
export function layOut(earth: number, aspect: number): RouteLayout {
  const { across, along, bends, lane } = smallestCourse(earth, Math.max(aspect, 1 / aspect));
  const isWide = aspect > 1;
  const turned = ({ x, y }: Point): Point => (isWide ? { x: y, y: x } : { x, y: along - y });
  const line = lane.map(turned);
  const marks = marksAlong(lengthOf(line), earth);
  return {
    width: isWide ? along : across,
    height: isWide ? across : along,
    squares: marks.map((mark) => pointAlong(line, mark)),
    legs: marks.slice(1).map((mark, square) => section(line, marks[square] ?? 0, mark)),
    planets: bends.map((bend) => ({ ...turned(bend), radius: bend.radius - PLANET_GAP })),
    die: turned({ x: across - DIE_ROOM / 2, y: DIE_ROOM / 2 }),
  };
}

function smallestCourse(earth: number, elongation: number): Course {
  const needed = 2 * PORT_LEG + earth - 2;
  for (let across = 4 * TIGHTEST_BEND + 2 * MARGIN; ; across *= GROWTH) {
    for (let count = 2; ; count += 1) {
      const course = courseOf(across, across * elongation, count);
      if (!course) break;
      if (lengthOf(course.lane) >= needed) return course;
    }
  }
}

/** There is none if so many bends would be too tight. */
function courseOf(across: number, along: number, count: number): Course | undefined {
  const room = along - BEFORE_BENDS - AFTER_BENDS;
  const widest = (across - 2 * MARGIN) / 4;
  const radius = Math.min(widest, (room - ((count - 1) * LANE_GAP) / 2) / (count + 1));
  if (radius < TIGHTEST_BEND) return undefined;
  const fromSide = (index: number, inset: number): number =>
    index % 2 === 0 ? across - inset : inset;
  const bends = Array.from({ length: count }, (_, index) => ({
    x: fromSide(index, MARGIN + radius),
    y: BEFORE_BENDS + radius + (index * (room - 2 * radius)) / (count - 1),
    radius,
  }));
  const home = { x: PORT_RADIUS, y: PORT_RADIUS };
  const earth = { x: fromSide(count, PORT_RADIUS), y: along - PORT_RADIUS };
  return { across, along, bends, lane: slalom(home, bends, earth) };
}

/** How far along the lane each square is. */
function marksAlong(length: number, earth: number): number[] {
  const first = Math.max(PORT_LEG, length / earth);
  const step = (length - 2 * first) / Math.max(1, earth - 2);
  return [0, ...Array.from({ length: earth - 1 }, (_, index) => first + index * step), length];
}

function section(line: Point[], from: number, to: number): Point[] {
  const steps = Math.ceil((to - from) * POINTS_PER_UNIT);
  return Array.from({ length: steps + 1 }, (_, step) =>
    pointAlong(line, from + ((to - from) * step) / steps),
  );
}
