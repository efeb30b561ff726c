import type { ComponentChildren, JSX } from "preact";
import { type Point, Streak } from "../../../../kit/art/shapes";

export const OUTLINE = 2;

export interface Spot {
  x?: number;
  y?: number;
  scale?: number;
  facing?: "left" | "right";
  /** Degrees; positive leans the way the thing faces. */
  tilt?: number;
}

/** Places a drawing that was made around its own origin, facing right. */
export function At({
  x = 0,
  y = 0,
  scale = 1,
  facing,
  tilt = 0,
  children,
}: Spot & { children?: ComponentChildren }): JSX.Element {
  const across = facing === "left" ? -scale : scale;
  return (
    <g transform={`translate(${x} ${y}) scale(${across} ${scale}) rotate(${tilt})`}>{children}</g>
  );
}

/** Draws a part and its reflection across x = 0. */
export function Pair({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      {children}
      <At facing="left">{children}</At>
    </>
  );
}

/** A thick coloured line with the scene's outline. */
export function Limb({
  d,
  color,
  width,
}: {
  d: string;
  color: string;
  width: number;
}): JSX.Element {
  return (
    <>
      <path d={d} stroke-width={width + 2 * OUTLINE} />
      <Streak d={d} color={color} width={width} />
    </>
  );
}

/** Grounds a thing on a floor of any colour. */
export function Shadow({ x = 0, y = 0, r }: { x?: number; y?: number; r: number }): JSX.Element {
  return <ellipse cx={x} cy={y} rx={r} ry={Math.min(6, r / 5)} fill="#1b16461c" stroke="none" />;
}

/** An oval with a scalloped edge: curls, a cloud, a treetop. */
export function puff(x: number, y: number, rx: number, ry: number, bumps: number): string {
  const step = (2 * Math.PI) / bumps;
  const r = ((rx + ry) * step * 0.29).toFixed(1);
  const corners = Array.from({ length: bumps + 1 }, (_, i) =>
    [x + rx * Math.sin((i + 0.5) * step), y - ry * Math.cos((i + 0.5) * step)]
      .map((n) => n.toFixed(1))
      .join(" "),
  );
  return `M${corners.join(`A${r} ${r} 0 0 1 `)}Z`;
}

function between(from: Point, to: Point, part: number): Point {
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

/** A limb with a soft joint. A `part` below 1 stops early on the same line, as a sleeve does. */
export function bend(root: Point, joint: Point, tip: Point, part = 1): string {
  const before = between(root, joint, 0.55);
  const after = between(joint, tip, 0.45);
  if (part < 0.5) return `M${root}L${between(root, joint, part * 2)}`;
  return `M${root}L${before}Q${joint} ${after}L${between(joint, tip, part * 2 - 1)}`;
}
