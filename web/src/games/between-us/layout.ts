import type { Track } from "../../client/generated/wire";

/** Blocks are about one unit apart. */
export interface Point {
  x: number;
  y: number;
}

export type Side = "shwuuu" | "gloop";

export interface Layout {
  width: number;
  height: number;
  /** The start, and then the trunk's blocks. */
  trunk: Point[];
  /**
   * A ring of places that leaves the intersection to the left and comes back from the right. Each
   * branch grows along it from its own end, so the two can never cross, and a block that is given
   * only has to jump the gap between the goals. No other block moves.
   */
  ring: Point[];
}

const SMALLEST_GAP = 3;
const ROW = 1.14;
/** How far the innermost columns are from the middle. */
const INNER = 0.62;
const MARGIN = { side: 0.56, top: 1, bottom: 0.55 };

/** In as many columns as make the blocks largest in a room of this width over height. */
export function layOut(track: Track, aspect: number): Layout {
  const layouts = [2, 3, 4, 5, 6, 7, 8].map((columns) => withColumns(track, columns));
  const scale = ({ width, height }: Layout): number => Math.min(aspect / width, 1 / height);
  return layouts.reduce((best, next) => (scale(next) > scale(best) ? next : best));
}

/** A side's places by position, from the start to its goal. */
export function pathOf(side: Side, track: Track, { trunk, ring }: Layout): Point[] {
  const branch =
    side === "shwuuu"
      ? ring.slice(0, track.left.length)
      : ring.slice(-track.right.length).reverse();
  return [...trunk, ...branch];
}

function withColumns({ trunk, left, right }: Track, columns: number): Layout {
  const half = halfRing(Math.ceil((left.length + right.length + SMALLEST_GAP) / 4), columns);
  const ring = [...half.map(({ x, y }) => ({ x: -x, y })), ...half.reverse()];
  const stem = trunkDownwards(trunk.length + 1, columns).reverse();
  const points = [...ring, ...stem];
  const reach = Math.max(...points.map(({ x }) => Math.abs(x))) + MARGIN.side;
  const top = Math.min(...points.map(({ y }) => y)) - MARGIN.top;
  const bottom = Math.max(...points.map(({ y }) => y)) + MARGIN.bottom;
  const shifted = ({ x, y }: Point): Point => ({ x: x + reach, y: y - top });
  return {
    width: 2 * reach,
    height: bottom - top,
    trunk: stem.map(shifted),
    ring: ring.map(shifted),
  };
}

/** The right half, upwards: loops of two rows that go out and come back, `pairs` columns in all. */
function halfRing(pairs: number, columns: number): Point[] {
  const loops = Math.ceil(pairs / columns);
  return Array.from({ length: loops }).flatMap((_, loop) => {
    const length = Math.floor((pairs + loops - 1 - loop) / loops);
    const out = Array.from({ length }, (_, column) => INNER + column);
    const row = (xs: number[], number: number): Point[] => xs.map((x) => ({ x, y: -ROW * number }));
    return [...row(out, 2 * loop + 1), ...row([...out].reverse(), 2 * loop + 2)];
  });
}

/** From the intersection, winding down to the start. */
function trunkDownwards(count: number, columns: number): Point[] {
  const across = 2 * columns - 1;
  return Array.from({ length: count }, (_, step) => {
    const place = step + columns - 1;
    const [row, column] = [Math.floor(place / across), place % across];
    const x = column - (columns - 1);
    return { x: row % 2 === 0 ? -x : x, y: ROW * row };
  });
}
