// Picture-book signs that tell a story without words.
import type { ComponentChildren, JSX } from "preact";
import { INK, ORANGE, SKY, SLATE, SUN, WHITE } from "../../../../../kit/art/palette";
import { oval, Patch, type Point, Streak } from "../../../../../kit/art/shapes";
import { At, puff, type Spot } from "../../people";

interface BubbleProps {
  x: number;
  y: number;
  /** Where the trail of dots leads, from the middle of the bubble. */
  towards: Point;
  children: ComponentChildren;
}

/** Holds a picture about 60 by 46 around its middle. */
export function Thought({ x, y, towards: [dx, dy], children }: BubbleProps): JSX.Element {
  return (
    <At x={x} y={y}>
      <g fill={WHITE} stroke-width="1.5">
        <path d={oval(dx, dy, 2.5) + oval(dx * 0.84, dy * 0.84, 4)} />
        <path d={puff(0, 0, 37, 29, 11)} />
      </g>
      {children}
    </At>
  );
}

/** Three short rays, pointing up. */
export function Rays({ color = ORANGE.shade, ...spot }: Spot & { color?: string }): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M-9-5l-6-7M0-8v-10M9-5l6-7" color={color} width={2.4} />
    </At>
  );
}

export function Trail({ d }: { d: string }): JSX.Element {
  return <path d={d} stroke={SLATE.base} stroke-dasharray="4 6" />;
}

export function Glint(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0-10Q1-1 9 0Q1 1 0 10Q-1 1-9 0Q-1-1 0-10Z" fill={SUN.base} stroke-width="1.2" />
    </At>
  );
}

export function Droplet({ fill = SKY.base, ...spot }: Spot & { fill?: string }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0-7Q8 5 0 5.5T0-7Z" fill={fill} stroke-width="1.3" />
    </At>
  );
}

/** A runny blob about 26 wide. */
export function Splat({ fill, ...spot }: Spot & { fill: string }): JSX.Element {
  return (
    <At {...spot}>
      <Patch
        d="M-9-3C-17-9-8-13-4-7C-3-14 6-13 5-6C14-11 17-2 9 1C14 7 8 9 5 6C6 18-2 17-1 7C-5 12-11 9-8 4C-16 5-15-2-9-3Z"
        fill={fill}
      />
    </At>
  );
}

export function Fly(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(-4, -6, 3.5, 5) + oval(3, -6, 3.5, 5)} fill={SKY.light} stroke-width="1.2" />
      <Patch d={oval(0, 0, 6, 4.2) + oval(6, -1, 3.4)} fill={INK} />
      <Patch d={oval(7, -2, 1.2)} fill={WHITE} />
    </At>
  );
}
