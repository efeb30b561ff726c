import type { ComponentChildren, ComponentProps, ComponentType, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { Sky, StarField } from "../../../kit/art/lid";
import { Inked, oval, Patch } from "../../../kit/art/shapes";
import { Confetti } from "../../../kit/Confetti";

export interface Scenery {
  sky: Omit<ComponentProps<typeof Sky>, "id">;
  /** What hangs in the sky, in a box of 400 by 300. A phone shows only its middle. */
  Far: ComponentType;
  /** Drawn about x = 0. The horizon is near y = 0, and the foot of the stage is at y = 100. */
  Land: ComponentType;
}

const SPARKLES = [
  [24, 70, 3],
  [92, 48, 2.5],
  [128, 112, 2.5],
  [196, 60, 2],
  [272, 84, 3],
  [318, 142, 2],
  [380, 64, 3],
] as const;

/** Far enough for the land to fill the page round the lowest stage. */
const REACH = 2400;

export function Backdrop(props: { scenery: Scenery; class: string }): JSX.Element {
  const { sky, Far } = props.scenery;
  const id = useId();
  return useMemo(
    () => (
      <svg
        class={props.class}
        viewBox="0 0 400 300"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <Sky id={id} {...sky} />
        <StarField sparkles={SPARKLES} />
        <Far />
      </svg>
    ),
    [Far],
  );
}

/** Its box is one unit wide, so that its height alone sets the scale. */
export function Ground({ scenery: { Land } }: { scenery: Scenery }): JSX.Element {
  return useMemo(
    () => (
      <svg class="race-ground" viewBox="0 0 1 100" aria-hidden="true">
        <Inked>
          <Land />
        </Inked>
      </svg>
    ),
    [Land],
  );
}

interface EndingFrameProps {
  scenery: Scenery;
  hasWinner: boolean;
  children: ComponentChildren;
}

export function EndingFrame({ scenery, hasWinner, children }: EndingFrameProps): JSX.Element {
  return (
    <div class="race-ending">
      <Backdrop scenery={scenery} class="race-sky" />
      <Ground scenery={scenery} />
      {children}
      {hasWinner && <Confetti />}
    </div>
  );
}

/** The outline of land that rolls about the level `y`, with hills `width` wide. */
export function hills(y: number, width: number, height: number): string {
  const waves = `t${width} 0`.repeat(Math.ceil((2 * REACH) / width));
  return `M${-REACH} ${y}q${width / 2} ${-2 * height} ${width} 0${waves}V${REACH}H${-REACH}Z`;
}

/** Arithmetic scatters them, so the land is the same on every visit. */
const CRATERS = Array.from({ length: 44 }, (_, i) => ({
  x: (i - 22) * 37 + ((i * i * 7) % 19),
  y: 44 + ((i * 53) % 130),
  r: 8 + ((i * 5) % 11),
}));

export function Craters({ wall, floor }: { wall: string; floor: string }): JSX.Element {
  return (
    <>
      <Patch d={CRATERS.map(({ x, y, r }) => oval(x, y, r, r * 0.4)).join("")} fill={wall} />
      <Patch
        d={CRATERS.map(({ x, y, r }) => oval(x + 1, y + r * 0.13, r * 0.8, r * 0.27)).join("")}
        fill={floor}
      />
    </>
  );
}
