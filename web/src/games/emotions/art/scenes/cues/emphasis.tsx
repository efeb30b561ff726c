import type { JSX } from "preact";
import { ORANGE, SUN } from "../../../../../kit/art/palette";
import { Streak } from "../../../../../kit/art/shapes";
import { At, type Spot } from "../../people";

/** A spiky flash of radius 20, for a bang or a bump. */
export function Burst({
  fill = SUN.base,
  edge = "none",
  ...spot
}: Spot & { fill?: string; edge?: string }): JSX.Element {
  const corners = Array.from({ length: 20 }, (_, i) => {
    const r = i % 2 ? 12.5 : 20 - (i % 4) * 1.2;
    const angle = (i * Math.PI) / 10;
    return `${(r * Math.sin(angle)).toFixed(1)} ${(r * Math.cos(angle)).toFixed(1)}`;
  });
  return (
    <At {...spot}>
      <path
        d={`M${corners.join("L")}Z`}
        fill={fill}
        stroke={edge}
        stroke-width={2 / (spot.scale ?? 1)}
      />
    </At>
  );
}

/** Lines that fly out from the origin, at angles in degrees clockwise from straight up. */
export function rays(angles: readonly number[], from: number, to: number): string {
  const point = (angle: number, r: number) => {
    const radians = (angle * Math.PI) / 180;
    return `${(r * Math.sin(radians)).toFixed(1)} ${(-r * Math.cos(radians)).toFixed(1)}`;
  };
  return angles.map((angle) => `M${point(angle, from)}L${point(angle, to)}`).join("");
}

/** Three short rays, pointing up. */
export function Rays({ color = ORANGE.shade, ...spot }: Spot & { color?: string }): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M-9-5l-6-7M0-8v-10M9-5l6-7" color={color} width={2.4} />
    </At>
  );
}

export function Glint(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0-10Q1-1 9 0Q1 1 0 10Q-1 1-9 0Q-1-1 0-10Z" fill={SUN.base} stroke-width="1.2" />
    </At>
  );
}
