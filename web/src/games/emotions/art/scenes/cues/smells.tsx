import type { JSX } from "preact";
import { INK, SKY, SLATE, WHITE } from "../../../../../kit/art/palette";
import { oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { At, type Spot } from "../../people";

/** Wavy lines that rise about 60 from the origin. */
export function Stink(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Streak
        d="M-22 0q-9-9 0-18t0-18M0-6q-9-9 0-18t0-18t0-16M22 0q-9-9 0-18t0-18"
        color="#6fa22e"
        width={4.5}
      />
    </At>
  );
}

export function Fly(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g stroke-width="1.2">
        <path d="M-9 2q-12 6-12-2t-12 4" stroke-dasharray="1 3.5" />
        <path d="M0-2C-16-8-6-19 0-2C0-20 13-11 0-2Z" fill={SKY.light} />
        <path d={`${oval(0, 0, 6.5, 4.5)}M-3 4l-2 4M1 4v4`} fill={SLATE.shade} />
        <path d={oval(6, -1, 3.2)} fill={WHITE} />
        <Patch d={oval(6.6, -0.6, 1.4)} fill={INK} />
      </g>
    </At>
  );
}
