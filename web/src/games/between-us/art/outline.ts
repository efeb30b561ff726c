import type { Point } from "../../shared/geometry";

/** From 0 to 1, and the same on every visit. */
export function scatter(index: number): number {
  return (index * 0.618034 + index * index * 0.137) % 1;
}

/** Evenly along a length, about `gap` apart, and half a gap from each end. */
export function spread(length: number, gap: number): number[] {
  const count = Math.max(1, Math.round(length / gap));
  return Array.from({ length: count }, (_, place) => ((place + 0.5) * length) / count);
}

/** Path data that leads from the first point to the last, and bends near each one between. */
export function curveAlong(points: Point[]): string {
  const bends = points.map(({ x, y }, place) => {
    const next = points[place + 1] ?? { x, y };
    return `${place === 0 ? `M${x} ${y}` : ""}Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return bends.join("");
}
