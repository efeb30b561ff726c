import type { ComponentChildren, JSX } from "preact";
import { INK, type Tone } from "./palette";

export type Point = readonly [x: number, y: number];

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, r: number): string {
  const across = width - 2 * r;
  const down = height - 2 * r;
  const arc = `a${r} ${r} 0 0 1`;
  return `M${x + r} ${y}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}Z`;
}

/** Sets the house outline for everything inside. */
export function Inked({
  children,
  transform,
}: {
  children: ComponentChildren;
  transform?: string;
}): JSX.Element {
  return (
    <g
      fill="none"
      stroke={INK}
      stroke-width="3"
      stroke-linejoin="round"
      stroke-linecap="round"
      transform={transform}
    >
      {children}
    </g>
  );
}

/** Draws a left-hand part and its reflection across the middle of the box. */
export function Mirrored({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

/** Colour without an outline. */
export function Patch({ d, fill }: { d: string; fill: string }): JSX.Element {
  return <path d={d} fill={fill} stroke="none" />;
}

/** A line in a colour of its own, such as a highlight. */
export function Streak({
  d,
  color,
  width = 3.5,
}: {
  d: string;
  color: string;
  width?: number;
}): JSX.Element {
  return <path d={d} fill="none" stroke={color} stroke-width={width} />;
}

/** An outlined line: an arm, a tentacle, a stalk. */
export function Tube({
  d,
  color,
  width = 7,
}: {
  d: string;
  color: string;
  width?: number;
}): JSX.Element {
  return (
    <>
      <path d={d} stroke-width={width + 6} />
      <Streak d={d} color={color} width={width} />
    </>
  );
}

interface SolidProps {
  d: string;
  tone: Tone;
  /** A point inside the shape; the shadow falls on the far side from it. */
  lit: Point;
  /** The path of the highlight. */
  shine?: string;
  /** Markings, drawn under the outline. */
  children?: ComponentChildren;
}

/**
 * A shaded, outlined shape. The lit part is the same shape shrunk towards the
 * light, which needs no clip path and so no id that could clash on a page.
 */
export function Solid({ d, tone, lit: [x, y], shine, children }: SolidProps): JSX.Element {
  return (
    <>
      <Patch d={d} fill={tone.shade} />
      <path
        d={d}
        fill={tone.base}
        stroke="none"
        transform={`translate(${x} ${y}) scale(.87) translate(${-x} ${-y})`}
      />
      {children}
      {shine && <Streak d={shine} color={tone.light} />}
      <path d={d} />
    </>
  );
}

/** A small glossy ball: an antenna tip, a lamp. */
export function Bead({
  x,
  y,
  r,
  tone,
}: {
  x: number;
  y: number;
  r: number;
  tone: Tone;
}): JSX.Element {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill={tone.base} />
      <Patch d={oval(x - r / 4, y - r / 4, r / 4)} fill={tone.light} />
    </>
  );
}

export function Sparkle({
  x,
  y,
  r,
  fill,
}: {
  x: number;
  y: number;
  r: number;
  fill: string;
}): JSX.Element {
  return (
    <path
      d="M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z"
      fill={fill}
      stroke="none"
      transform={`translate(${x} ${y}) scale(${r / 10})`}
    />
  );
}
