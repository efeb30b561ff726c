/** Squares are one unit apart. */
export interface Point {
  x: number;
  y: number;
}

export interface RouteLayout {
  width: number;
  height: number;
  /** From the start to Earth. */
  squares: Point[];
}

const MARGIN = 0.15;
/** Earth is larger than a square, and needs this much more sky. */
const EARTH_RISE = 0.7;

/** The route winds up from the bottom left, in as many columns as make its squares largest. */
export function layOut(earth: number, aspect: number): RouteLayout {
  const layouts = [4, 5, 6, 7, 8, 9, 10, 11, 12]
    .filter((columns) => earth % columns !== columns - 1)
    .map((columns) => inColumns(earth, columns));
  const scale = ({ width, height }: RouteLayout): number => Math.min(aspect / width, 1 / height);
  return layouts.reduce((best, next) => (scale(next) > scale(best) ? next : best));
}

function inColumns(earth: number, columns: number): RouteLayout {
  const rows = Math.floor(earth / columns) + 1;
  const height = rows + EARTH_RISE + MARGIN;
  const squares = Array.from({ length: earth + 1 }, (_, square) => {
    const row = Math.floor(square / columns);
    const along = (square % columns) + (square === earth ? 1 : 0.5);
    return {
      x: MARGIN + (row % 2 === 0 ? along : columns - along),
      y: height - MARGIN - row - 0.5 - (square === earth ? EARTH_RISE / 2 : 0),
    };
  });
  return { width: columns + 2 * MARGIN, height, squares };
}
