// What the pictures on all box lids share. A lid is 400 by 300.
import type { ComponentChildren, JSX } from "preact";
import { CREAM, SUN } from "./palette";
import { Inked, oval, Sparkle } from "./shapes";

export interface Place {
  x: number;
  y: number;
  size: number;
  tilt?: number;
}

/** Puts the middle of a 100×100 drawing at a point on the lid. */
export function Placed({
  x,
  y,
  size,
  tilt = 0,
  children,
}: Place & { children: ComponentChildren }): JSX.Element {
  return (
    <Inked
      transform={`translate(${x} ${y}) rotate(${tilt}) scale(${size / 100}) translate(-50 -50)`}
    >
      {children}
    </Inked>
  );
}

/** Arithmetic scatters the stars, so the sky is the same on every visit. */
const STARS = Array.from({ length: 80 }, (_, i) =>
  oval((i * i * 41 + i * 139) % 401, (i * 127) % 307, 0.6 + (i % 3) * 0.3),
).join("");

interface SkyProps {
  id: string;
  /** From the top of the lid, which stays dark behind the title, to the bottom. */
  colors: readonly [string, string, string];
  glow: { x: number; y: number; r: number; color: string };
}

/** The backdrop. It also lends its glow to the rest of the lid, as `#<id>-glow`. */
export function Sky({ id, colors, glow }: SkyProps): JSX.Element {
  return (
    <>
      <defs>
        <linearGradient id={`${id}-sky`} x2="0" y2="1">
          {colors.map((color, i) => (
            <stop key={color} offset={i / 2} stop-color={color} />
          ))}
        </linearGradient>
        <radialGradient id={`${id}-glow`}>
          <stop offset="0" stop-color={glow.color} stop-opacity=".9" />
          <stop offset=".5" stop-color={glow.color} stop-opacity=".35" />
          <stop offset="1" stop-color={glow.color} stop-opacity="0" />
        </radialGradient>
      </defs>
      <rect width="400" height="300" fill={`url(#${id}-sky)`} />
      <circle cx={glow.x} cy={glow.y} r={glow.r} fill={`url(#${id}-glow)`} />
    </>
  );
}

export function StarField({
  sparkles,
}: {
  sparkles: readonly (readonly [x: number, y: number, r: number])[];
}): JSX.Element {
  return (
    <>
      <path d={STARS} fill={CREAM.base} opacity=".6" />
      {sparkles.map(([x, y, r]) => (
        <Sparkle key={`${x} ${y}`} x={x} y={y} r={r} fill={SUN.light} />
      ))}
    </>
  );
}

/** The lines that something fast leaves behind. */
export function Trails({ d }: { d: string }): JSX.Element {
  return (
    <path
      d={d}
      fill="none"
      stroke={CREAM.base}
      stroke-width="2"
      stroke-linecap="round"
      stroke-dasharray="18 5 2 5"
      opacity=".65"
    />
  );
}
