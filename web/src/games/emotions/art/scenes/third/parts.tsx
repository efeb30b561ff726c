import type { JSX } from "preact";
import { CORAL, CREAM, GREEN, ORANGE, SKY, type Tone, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Solid, Streak } from "../../../../../kit/art/shapes";
import { At, type Look, type Spot } from "../../people";
import { Legs } from "../../people/limbs";
import type { LegPose } from "../../people/stances";

/** Lines that fly out from the origin, at angles in degrees clockwise from straight up. */
export function rays(angles: readonly number[], from: number, to: number): string {
  const point = (angle: number, r: number) => {
    const radians = (angle * Math.PI) / 180;
    return `${(r * Math.sin(radians)).toFixed(1)} ${(-r * Math.cos(radians)).toFixed(1)}`;
  };
  return angles.map((angle) => `M${point(angle, from)}L${point(angle, to)}`).join("");
}

export function Drops({ at, fill = SKY.base }: { at: Spot[]; fill?: string }): JSX.Element {
  return (
    <>
      {at.map((spot, i) => (
        <At key={i} {...spot}>
          <path d="M0-8Q5-1 4.5 2a4.5 4.5 0 0 1-9 0Q-5-1 0-8Z" fill={fill} stroke-width="1.3" />
        </At>
      ))}
    </>
  );
}

export function Plate({ r, ...spot }: Spot & { r: number }): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, r, r / 4)} fill={WHITE} />
      <Streak d={oval(0, 0, r - 7, r / 4 - 3)} color={SKY.base} width={1.3} />
    </At>
  );
}

export function Sandwich(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-24, -8, 48, 8, 3)} fill={ORANGE.light} />
      <path d={box(-22, -13, 44, 5, 2)} fill={CORAL.base} stroke-width="1.4" />
      <path
        d="M-26-17H26q0 8-7 4q-6 6-12 0q-7 6-13 0q-6 6-12 0q-8 4-8-4Z"
        fill={GREEN.base}
        stroke-width="1.4"
      />
      <Solid d="M-24-17C-26-38 26-38 24-17Z" tone={CRUST} lit={[-8, -28]} />
      <Streak d="M-10-24l2-1M0-27h2M9-23l2 1" color={WHITE} width={1.8} />
    </At>
  );
}

const CRUST: Tone = { base: "#f5bd6f", shade: "#dd9a48", light: CREAM.base };

export function Apple(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M0-19C16-27 16 3 0-1C-16 3-16-27 0-19Z" tone={CORAL} lit={[-5, -15]} />
      <path d="M0-19v-5q3-6 9-4q-2 6-9 4" fill={GREEN.base} stroke-width="1.4" />
    </At>
  );
}

/** Legs in a pose that no stance has, for someone drawn in the `upper` stance at the same spot. */
export function PosedLegs({ look, legs }: { look: Look; legs: readonly LegPose[] }): JSX.Element {
  return <Legs look={look} legs={legs} stretch={1} toes="forward" />;
}
