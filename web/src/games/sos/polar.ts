import type { Spot } from "../../kit/Token";

// The ship is drawn in a 100 by 100 box, from above and in front, so its circles are ellipses.
// Angles are in degrees, clockwise from the top.

export const CENTRE: Spot = { x: 50, y: 49 };
/** The height of a circle on the deck, as a share of its width. */
export const FORESHORTENING = 0.77;

const round = (value: number): number => Math.round(value * 100) / 100;

export function spotAt(radius: number, degrees: number): Spot {
  const radians = (degrees * Math.PI) / 180;
  return {
    x: round(CENTRE.x + radius * Math.sin(radians)),
    y: round(CENTRE.y - radius * FORESHORTENING * Math.cos(radians)),
  };
}

function point(radius: number, degrees: number): string {
  const { x, y } = spotAt(radius, degrees);
  return `${x} ${y}`;
}

/** In thirds, since one SVG arc cannot make a whole circle, and rounding makes a half one bulge. */
function arcTo(radius: number, from: number, to: number): string {
  const arc = `A${radius} ${round(radius * FORESHORTENING)} 0 0 ${to > from ? 1 : 0} `;
  return [1, 2, 3].map((third) => arc + point(radius, from + ((to - from) * third) / 3)).join("");
}

export function arcPath(radius: number, from = 0, to = 360): string {
  return `M${point(radius, from)}${arcTo(radius, from, to)}`;
}

export function spokePath(inner: number, outer: number, degrees: number): string {
  return `M${point(inner, degrees)}L${point(outer, degrees)}`;
}

export function sectorPath(inner: number, outer: number, from: number, to: number): string {
  return `${arcPath(outer, from, to)}L${point(inner, to)}${arcTo(inner, to, from)}Z`;
}

/** The direction from one spot to another. */
export function bearing(from: Spot, to: Spot): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

/** A CSS transform that goes a share of the way from one spot to another. */
export function towards(from: Spot, to = from): (share: number) => string {
  return (share) => `translate(${(to.x - from.x) * share}cqw, ${(to.y - from.y) * share}cqw)`;
}
