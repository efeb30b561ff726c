import type { JSX } from "preact";
import { SLATE, SUN, VIOLET } from "../../../../../kit/art/palette";
import { Streak } from "../../../../../kit/art/shapes";
import { At, type Spot } from "../../people";

export function Motion({ d }: { d: string }): JSX.Element {
  return <Streak d={d} color={SLATE.light} width={2.4} />;
}

/** The path that something small has taken. */
export function Trail({ d }: { d: string }): JSX.Element {
  return <path d={d} stroke={SLATE.base} stroke-dasharray="4 6" />;
}

/** A dashed route, with its head at the spot. */
export function Arrow({ d, ...head }: Spot & { d: string }): JSX.Element {
  return (
    <>
      <path d={d} stroke={VIOLET.shade} stroke-width="3.2" stroke-dasharray="5 7" />
      <At {...head}>
        <path d="M-4-6L7 0L-4 6Z" fill={VIOLET.shade} stroke={VIOLET.shade} />
      </At>
    </>
  );
}

/** A broad arrow, 50 long, that shows which way something is being pulled. */
export function Pull(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-25-4L7-7V-15L25 0 7 15V7L-25 4Z" fill={SUN.base} />
    </At>
  );
}
