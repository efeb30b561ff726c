import type { ComponentChildren, JSX } from "preact";
import { Inked, Patch } from "../../../../kit/art/shapes";
import { OUTLINE } from "../people/pen";

/** Where the floor meets the wall, or the land meets the sky. */
export const HORIZON = 176;
/** Where people in the foreground stand. */
export const GROUND = 222;

/** Sets the outline for the contents of a 320 by 240 scene. */
export function Scene({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <Inked>
      <g stroke-width={OUTLINE}>{children}</g>
    </Inked>
  );
}

/** A faint outline, so that scenery stays behind the people and props. */
export function Distant({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <g stroke="#a094b8" stroke-width="1.3">
      {children}
    </g>
  );
}

/** Colour from a height down to the bottom of the scene. */
export function Wash({ from = 0, fill }: { from?: number; fill: string }): JSX.Element {
  return <Patch d={`M0 ${from}H320V240H0Z`} fill={fill} />;
}

export const PALE = {
  red: "#ffb5ad",
  yellow: "#ffe596",
  green: "#b5e5a5",
  leaf: "#97d69a",
  blue: "#a9d9f7",
  violet: "#cdbff5",
  pink: "#ffcde2",
  wood: "#ecc99c",
  white: "#fffdf8",
  glass: "#ddf3ff",
  grey: "#e2e2ee",
};
