import type { SosBoard, SosLine } from "../../client/generated/wire";
import type { Spot } from "../../kit/Token";
import { arcPath, sectorPath, spokePath, spotAt } from "./polar";

export const HUB = 4.6;
export const INNER = 27;
export const OUTER = 46.4;

/** Comets on the inner ring keep this many degrees apart, which is a fingertip on a phone. */
const COMET_GAP = 28;

export interface Space {
  number: number;
  isEdge: boolean;
  path: string;
  centre: Spot;
  /** Where two aliens stand. */
  pair: [Spot, Spot];
  label: Spot;
}

/** Where two spaces touch, or the tube between two that a pack joins although they do not. */
export interface Border {
  low: number;
  high: number;
  path: string;
  /** Where a comet sits. */
  anchor: Spot;
  /** The way that the border runs there, so that a comet's tail can lie along it. */
  degrees: number;
  isTube?: boolean;
}

export interface Geometry {
  spaces: Space[];
  lines: (SosLine & Border)[];
  /** Borders that have no line. */
  walls: Border[];
}

interface Wedge {
  number: number;
  from: number;
  to: number;
}

/** Lays any pack's board out as a round deck. */
export function layOut(board: SosBoard): Geometry {
  const edge = wedges(1, board.edge_spaces);
  const middle = wedges(board.edge_spaces + 1, board.middle_spaces);
  const spaces = [...edge.map(edgeSpace), ...middle.map(middleSpace)];
  const borders = [
    ...spokes(edge, INNER, OUTER, 38),
    ...spokes(middle, HUB, INNER, 15),
    ...arcs(edge, middle),
  ];
  const joins = (a: Border | SosLine) => (b: Border | SosLine) =>
    a.low === b.low && a.high === b.high;
  return {
    spaces,
    lines: board.lines.map((line) => {
      const [first, second] = borders.filter(joins(line));
      const border = first ?? tube(line, spaces);
      return { ...line, ...border, path: border.path + (second?.path ?? "") };
    }),
    walls: borders.filter((border) => !board.lines.some(joins(border))),
  };
}

function wedges(firstNumber: number, count: number): Wedge[] {
  return Array.from({ length: count }, (_, index) => ({
    number: firstNumber + index,
    from: (360 * index) / count,
    to: (360 * (index + 1)) / count,
  }));
}

function edgeSpace({ number, from, to }: Wedge): Space {
  const [middle, aside] = [(from + to) / 2, (to - from) * 0.19];
  return {
    number,
    isEdge: true,
    path: sectorPath(INNER, OUTER, from, to),
    centre: spotAt(36.7, middle),
    pair: [spotAt(40.2, middle - aside), spotAt(32.8, middle + aside)],
    label: spotAt(48, middle),
  };
}

function middleSpace({ number, from, to }: Wedge): Space {
  const [middle, aside] = [(from + to) / 2, Math.min(20, (to - from) / 4)];
  return {
    number,
    isEdge: false,
    path: sectorPath(HUB, INNER, from, to),
    centre: spotAt(17, middle),
    pair: [spotAt(18, middle - aside), spotAt(18, middle + aside)],
    label: spotAt(8, middle),
  };
}

function spokes(ring: Wedge[], inner: number, outer: number, anchorRadius: number): Border[] {
  return ring.flatMap((wedge, index) => {
    const next = ring[(index + 1) % ring.length];
    if (!next || next === wedge) return [];
    return {
      low: Math.min(wedge.number, next.number),
      high: Math.max(wedge.number, next.number),
      path: spokePath(inner, outer, wedge.to),
      anchor: spotAt(anchorRadius, wedge.to),
      degrees: wedge.to,
    };
  });
}

function arcs(edge: Wedge[], middle: Wedge[]): Border[] {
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
    path: arcPath(INNER, from, to),
    anchor: spotAt(INNER, anchors[index] ?? from),
    degrees: (anchors[index] ?? from) + 90,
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
      const margin = (to - from) / 4;
      return Math.min(to - margin, Math.max(from + margin, angle + push / 2));
    });
  }
  return angles;
}

function tube({ low, high }: SosLine, spaces: Space[]): Border {
  const [a, b] = [low, high].map((number) => spaces[number - 1]?.centre) as [Spot, Spot];
  // Bowed, so that it passes beside the pieces that stand on the straight way.
  const bow = { x: (a.x + b.x) / 2 + (a.y - b.y) / 3, y: (a.y + b.y) / 2 + (b.x - a.x) / 3 };
  return {
    low,
    high,
    path: `M${a.x} ${a.y}Q${bow.x} ${bow.y} ${b.x} ${b.y}`,
    anchor: { x: (a.x + 2 * bow.x + b.x) / 4, y: (a.y + 2 * bow.y + b.y) / 4 },
    degrees: (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI,
    isTube: true,
  };
}
