import type { ComponentChildren, JSX } from "preact";
import { ORANGE, WHITE } from "../../../../../kit/art/palette";
import { oval, type Point } from "../../../../../kit/art/shapes";
import { At, Limb, puff, type Spot } from "../../people";

interface BubbleProps extends Spot {
  /** Drawn around the middle of the bubble. */
  children: ComponentChildren;
}

/** Holds a picture about 60 by 46. The dots lead `towards` a point given from its middle. */
export function Thought({
  towards: [dx, dy],
  children,
  ...spot
}: BubbleProps & { towards: Point }): JSX.Element {
  return (
    <At {...spot}>
      <g fill={WHITE} stroke-width="1.6">
        <path d={oval(dx, dy, 2.5) + oval(dx * 0.84, dy * 0.84, 4)} />
        <path d={puff(0, 0, 38, 29, 11)} />
      </g>
      {children}
    </At>
  );
}

/** The tail points down to the speaker's side. */
export function Speech({
  speaker,
  children,
  ...spot
}: BubbleProps & { speaker: "left" | "right" }): JSX.Element {
  return (
    <At {...spot}>
      <At facing={speaker}>
        <path d="M27 18A33 29 0 1 0 14 26Q24 34 37 34Q29 28 27 18Z" fill={WHITE} />
      </At>
      {children}
    </At>
  );
}

export function Puzzlement(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M-7-8C-7-18 9-18 8-8C7-3 0-3 0 4M0 13h.1" color={ORANGE.base} width={4} />
    </At>
  );
}
