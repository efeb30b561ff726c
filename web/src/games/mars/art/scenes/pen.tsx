// The outline that every scene is drawn with. A scene is 240 by 140.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { INK } from "../../../../kit/art/palette";
import { oval, Streak } from "../../../../kit/art/shapes";

const LINE = 1.7;
const Scale = createContext(1);

/** Outlines grow more slowly than their drawings, so that close-ups do not turn heavy. */
function lineAt(scale: number): number {
  return LINE / scale ** 0.6;
}

/** Mirroring some scenes keeps the explorer from entering every card on the same side. */
export function Scene({
  children,
  mirrored,
}: {
  children: ComponentChildren;
  mirrored?: boolean;
}): JSX.Element {
  return (
    <g
      fill="none"
      stroke={INK}
      stroke-width={LINE}
      stroke-linejoin="round"
      stroke-linecap="round"
      transform={mirrored ? "matrix(-1 0 0 1 240 0)" : undefined}
    >
      {children}
    </g>
  );
}

export interface Spot {
  x: number;
  y: number;
  size?: number;
  tilt?: number;
  flip?: boolean;
}

/** Puts the origin of a drawing at a spot. */
export function At({
  x,
  y,
  size = 1,
  tilt = 0,
  flip,
  children,
}: Spot & { children: ComponentChildren }): JSX.Element {
  const scale = useContext(Scale) * size;
  return (
    <g
      transform={`translate(${x} ${y}) rotate(${tilt}) scale(${flip ? -size : size} ${size})`}
      stroke-width={lineAt(scale)}
    >
      <Scale.Provider value={scale}>{children}</Scale.Provider>
    </g>
  );
}

/** The kit's Tube, with an outline as fine as the drawing around it. */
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
      <path d={d} stroke-width={width + 2 * lineAt(useContext(Scale))} />
      <Streak d={d} color={color} width={width} />
    </>
  );
}

export type Disc = readonly [x: number, y: number, r: number];

export function discs(all: readonly Disc[], squash = 1): string {
  return all.map(([x, y, r]) => oval(x, y, r, r * squash)).join("");
}

/** Arithmetic does the scattering, so that a picture is the same on every visit. */
export function specks(count: number, top: number, bottom: number, r: number): Disc[] {
  return Array.from({ length: count }, (_, i) => [
    (i * i * 41 + i * 139 + top * 7) % 241,
    top + ((i * 0.618) % 1) * (bottom - top),
    r * (1 + (i % 3) * 0.45),
  ]);
}
