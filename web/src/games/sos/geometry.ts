import type { SosBoard, SosLine } from "../../client/generated/wire";
import type { Spot } from "../../kit/Token";
import { arcs, type Border, spokes, tube, type Wedge } from "./borders";
import { arcPath, bearing, CENTRE, sectorPath, spotAt } from "./polar";

const INNER = 26.5;
export const OUTER = 46.6;
const ROOMS_AT_FULL_SIZE = 11;

export interface Damage {
  kind: "gash" | "crack";
  at: Spot;
  /** How far its drawing is turned. */
  degrees: number;
}

export interface Space {
  number: number;
  path: string;
  centre: Spot;
  /** Where two aliens stand. The one at the back comes first, and so is drawn first. */
  pair: Spot[];
  label: Spot;
  damage: Damage;
}

export interface Geometry {
  spaces: Space[];
  lines: (SosLine & Border)[];
  /** The path of all the walls, with a gap for each door. */
  walls: string;
  /** Under 1 on a deck with many rooms, where pieces and furniture must be smaller. */
  scale: number;
}

/** Lays any pack's board out as a round deck. */
export function layOut(board: SosBoard): Geometry {
  const edge = wedges(1, board.edge_spaces);
  const middle = wedges(board.edge_spaces + 1, board.middle_spaces);
  const spaces = [...edge.map(edgeSpace), ...middle.map(middleSpace)];
  const borders = [
    ...spokes(edge, INNER, OUTER),
    ...spokes(middle, 0, INNER),
    ...arcs(edge, middle, INNER),
  ];
  const joins = (a: Border | SosLine) => (b: Border | SosLine) =>
    a.low === b.low && a.high === b.high;
  const centreOf = (number: number): Spot => spaces[number - 1]?.centre ?? CENTRE;
  const walls = borders.map((one) => (board.lines.some(joins(one)) ? one.posts : one.path));
  return {
    spaces,
    lines: board.lines.map((line) => {
      // The two halves of a middle touch in two places.
      const [first, second] = borders.filter(joins(line));
      const border = first ?? tube(line.low, line.high, centreOf(line.low), centreOf(line.high));
      const path = border.path + (second?.path ?? "");
      return { ...line, ...border, path, door: border.door + (second?.door ?? "") };
    }),
    walls: walls.join("") + (middle.length > 0 ? "" : arcPath(INNER)),
    scale: Math.min(1, ROOMS_AT_FULL_SIZE / edge.length),
  };
}

function wedges(firstNumber: number, count: number): Wedge[] {
  return Array.from({ length: count }, (_, index) => ({
    number: firstNumber + index,
    from: (360 * index) / count,
    to: (360 * (index + 1)) / count,
  }));
}

function backToFront(...spots: Spot[]): Spot[] {
  return spots.sort((a, b) => a.y - b.y);
}

function edgeSpace({ number, from, to }: Wedge): Space {
  const across = (share: number): number => from + (to - from) * share;
  return {
    number,
    path: sectorPath(INNER, OUTER, from, to),
    centre: spotAt(36.6, across(0.5)),
    pair: backToFront(spotAt(39.6, across(0.3)), spotAt(33.4, across(0.71))),
    label: spotAt(43.2, across(0.86)),
    damage: {
      kind: number % 2 ? "crack" : "gash",
      at: spotAt(47.6, across(0.5)),
      degrees: bearing(spotAt(OUTER, from), spotAt(OUTER, to)) - 90,
    },
  };
}

function middleSpace({ number, from, to }: Wedge): Space {
  const [middle, aside] = [(from + to) / 2, Math.min(21, (to - from) / 4)];
  return {
    number,
    path: to - from < 360 ? sectorPath(0, INNER, from, to) : arcPath(INNER),
    centre: spotAt(16, middle),
    pair: backToFront(spotAt(17, middle - aside), spotAt(17, middle + aside)),
    label: spotAt(Math.max(5.4, 400 / (to - from)), middle),
    damage: { kind: "crack", at: spotAt(20.5, middle + aside * 1.2), degrees: middle + aside },
  };
}
