import type { ComponentChildren, JSX } from "preact";
import { ORANGE, SLATE, SUN, VIOLET, WHITE } from "../../../../../kit/art/palette";
import { oval, Streak } from "../../../../../kit/art/shapes";
import { At, Limb, puff, type Spot } from "../../people";

interface BubbleProps {
  x: number;
  y: number;
  children: ComponentChildren;
}

/** The contents are drawn around the middle. The trail leads down to the thinker's side. */
export function Thought({
  x,
  y,
  thinker,
  children,
}: BubbleProps & { thinker: "left" | "right" }): JSX.Element {
  return (
    <At x={x} y={y}>
      <At facing={thinker}>
        <path d={oval(38, 31, 4.5) + oval(46, 41, 2.8)} fill={WHITE} />
      </At>
      <path d={puff(0, 0, 39, 28, 11)} fill={WHITE} />
      {children}
    </At>
  );
}

/** The contents are drawn around the middle. The tail points down to the speaker's side. */
export function Speech({
  x,
  y,
  speaker,
  children,
}: BubbleProps & { speaker: "left" | "right" }): JSX.Element {
  return (
    <At x={x} y={y}>
      <At facing={speaker}>
        <path d="M27 18A33 29 0 1 0 14 26Q24 34 37 34Q29 28 27 18Z" fill={WHITE} />
      </At>
      {children}
    </At>
  );
}

export function Motion({ d }: { d: string }): JSX.Element {
  return <Streak d={d} color={SLATE.light} width={2.2} />;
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

export function Burst(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path
        d="M0-32l7 16 17-11-4 18 20 1-15 11 13 13-20-1 1 17-15-11-9 14-5-17-19 7 8-16-19-7 18-7-9-16 19 6Z"
        fill={SUN.light}
        stroke={SUN.shade}
        stroke-width="1.4"
      />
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
