import type { Spot } from "../../kit/Token";

// The deck is drawn in a 100 by 100 box. Angles are in degrees, clockwise from the top.

export function spotAt(radius: number, degrees: number): Spot {
  const radians = (degrees * Math.PI) / 180;
  const round = (value: number): number => Math.round(value * 100) / 100;
  return { x: round(50 + radius * Math.sin(radians)), y: round(50 - radius * Math.cos(radians)) };
}

function point(radius: number, degrees: number): string {
  const { x, y } = spotAt(radius, degrees);
  return `${x} ${y}`;
}

/** In two halves, since one SVG arc cannot make a whole circle. */
function arcTo(radius: number, from: number, to: number): string {
  const half = `A${radius} ${radius} 0 0 ${to > from ? 1 : 0} `;
  return half + point(radius, (from + to) / 2) + half + point(radius, to);
}

export function arcPath(radius: number, from: number, to: number): string {
  return `M${point(radius, from)}${arcTo(radius, from, to)}`;
}

export function spokePath(inner: number, outer: number, degrees: number): string {
  return `M${point(inner, degrees)}L${point(outer, degrees)}`;
}

export function sectorPath(inner: number, outer: number, from: number, to: number): string {
  return `${arcPath(outer, from, to)}L${point(inner, to)}${arcTo(inner, to, from)}Z`;
}
