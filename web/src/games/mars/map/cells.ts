import { beside, SIDES, type Spot } from "../sides";

/** The style that puts something on a cell of the map. */
export function placed({ x, y }: Spot): Record<string, number> {
  return { "--column": x, "--row": y };
}

export function nameOf({ x, y }: Spot): string {
  return `${x} ${y}`;
}

/** The cells of `tiles`, and those beside them, from north to south. */
export function surroundings(tiles: Spot[]): Spot[] {
  const cells = tiles.flatMap((tile) => [tile, ...SIDES.map((side) => beside(tile, side))]);
  const distinct = new Map(cells.map((cell) => [nameOf(cell), cell]));
  return [...distinct.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** One of `count` looks for a cell. It is the same on every visit, and seldom its neighbour's. */
export function lookOf({ x, y }: Spot, count: number): number {
  return Math.abs(x * x * 3 + x * 2 + y * 7 + x * y) % count;
}
