import type { JSX } from "preact";
import { BROWN, CORAL, SUN, type Tone } from "../../../../../kit/art/palette";
import { box, Solid } from "../../../../../kit/art/shapes";
import { At, Limb, Pair, type Spot } from "../../people";

/** Centred on the origin, with its string hanging 70 below. */
export function Balloon({ tone = CORAL, ...spot }: Spot & { tone?: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0 26q-7 11 0 22t-1 22" stroke-width="1.4" />
      <path d="M0 21l-4 7h8Z" fill={tone.shade} />
      <Solid
        d="M0 23C-25 13-27-23 0-23S25 13 0 23Z"
        tone={tone}
        lit={[-9, -12]}
        shine="M-12-6q1-8 7-10"
      />
    </At>
  );
}

export function Paintbrush(): JSX.Element {
  return (
    <At tilt={22}>
      <Limb d="M0 10V-18" color={BROWN.base} width={3.5} />
      <path d="M-4-19Q-9-29 1-38Q8-27 4-19Z" fill={CORAL.base} />
    </At>
  );
}

export function Present({ tone, ...spot }: Spot & { tone: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <path d="M0-28q8-14 13-7t-13 7Z" fill={SUN.base} />
      </Pair>
      <Solid d={box(-17, -28, 34, 28, 3)} tone={tone} lit={[-8, -22]} />
      <path d="M-4-28h8V0h-8Z" fill={SUN.base} stroke-width="1.4" />
    </At>
  );
}
