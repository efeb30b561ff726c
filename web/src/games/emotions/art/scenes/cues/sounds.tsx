import type { JSX } from "preact";
import { ORANGE, VIOLET } from "../../../../../kit/art/palette";
import { oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { At, type Spot } from "../../people";

/** Three arcs that spread forwards from a noise at the origin. */
export function SoundWaves({
  color = ORANGE.shade,
  ...spot
}: Spot & { color?: string }): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M10-8q5 8 0 16M18-14q9 14 0 28M26-20q13 20 0 40" color={color} width={3} />
    </At>
  );
}

export function Note({ color = VIOLET.shade, ...spot }: Spot & { color?: string }): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M4 0V-18q2 6 8 7" color={color} width={2.6} />
      <Patch d={oval(0, 0, 5.3, 4.2)} fill={color} />
    </At>
  );
}
