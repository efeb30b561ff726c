export interface Spot {
  x: number;
  y: number;
}

/** Clockwise, each with its step on the grid. */
export const SIDES = [
  { letter: "n", x: 0, y: -1 },
  { letter: "e", x: 1, y: 0 },
  { letter: "s", x: 0, y: 1 },
  { letter: "w", x: -1, y: 0 },
] as const;

export function beside(spot: Spot, side: Spot): Spot {
  return { x: spot.x + side.x, y: spot.y + side.y };
}

export function isAt(a: Spot, b: Spot): boolean {
  return a.x === b.x && a.y === b.y;
}

/** How many quarter turns clockwise take a tile from one set of paths to another. */
export function quarterTurns(from: string, to: string): number {
  const fits = (turns: number): boolean =>
    SIDES.every(
      ({ letter }, place) =>
        from.includes(letter) === to.includes(SIDES[(place + turns) % SIDES.length]?.letter ?? ""),
    );
  return [1, 2, 3].find(fits) ?? 0;
}
