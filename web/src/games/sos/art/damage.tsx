// Each drawing lies from left to right in a 100 by 100 box.
import type { JSX } from "preact";
import { CORAL, INK, SKY, SUN } from "../../../kit/art/palette";
import { box, Inked, oval, Patch, Sparkle, Streak } from "../../../kit/art/shapes";

/** A gap in the hull, with loose cables. */
export function Gash(): JSX.Element {
  return (
    <Inked>
      <path d="M22 40l-12 8-8-3M80 58l10-8 8 4M44 70l-6 12 8 8-5 10" stroke-width="3.5" />
      <path d="M20 34h60l-8 9 10 9-10 6 3 9-18-2-12 7-9-8-14 1 7-10-12-5 10-7Z" fill={INK} />
      <Streak d="M26 46Q46 58 42 42T48 28" color={CORAL.base} width={6} />
      <Streak d="M74 54Q54 66 60 48T70 34" color={SKY.base} width={6} />
      <Sparkle x={58} y={26} r={11} fill={SUN.base} />
    </Inked>
  );
}

/** It is faint, since pieces stand beside it. */
export function Crack(): JSX.Element {
  return (
    <path
      d="M8 56l16-12 12 12 16-14 12 12 14-8 14 6M36 56l-2 14 8 8M52 42l-2-12 8-8"
      stroke-width="3.5"
      opacity=".6"
    />
  );
}

/** Two crossed plasters, in the colour of the nearest `data-seat`. */
export function Plaster(): JSX.Element {
  return (
    <Inked>
      <g fill="var(--seat)" stroke-width="4.5">
        <path d={box(6, 35, 88, 30, 13)} transform="rotate(-28 50 50)" />
        <g transform="rotate(28 50 50)">
          <path d={box(6, 35, 88, 30, 13)} />
          <Patch d={box(36, 39, 28, 22, 3)} fill="#ffffffb3" />
          <Patch
            d={oval(17, 50, 2) + oval(26, 50, 2) + oval(74, 50, 2) + oval(83, 50, 2)}
            fill={INK}
          />
        </g>
      </g>
    </Inked>
  );
}
