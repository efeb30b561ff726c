import type { JSX } from "preact";
import type { Point } from "../../../../../kit/art/shapes";
import { At, type Look, type Spot } from "../../people";
import { Legs } from "../../people/limbs";

interface BentLegsProps extends Spot {
  look: Look;
  back: readonly [knee: Point, ankle: Point];
  front: readonly [knee: Point, ankle: Point];
  toesUp?: boolean;
}

/** Legs that stay put in every pose, for someone in the `upper` stance at the same spot. */
export function BentLegs({ look, back, front, toesUp, ...spot }: BentLegsProps): JSX.Element {
  return (
    <At {...spot}>
      <Legs look={look} legs={[back, front]} stretch={1} toes={toesUp ? "up" : "forward"} />
    </At>
  );
}
