import type { JSX } from "preact";
import { INK, WHITE } from "../../../../../kit/art/palette";
import { oval, Patch } from "../../../../../kit/art/shapes";

/** Looks to the left. */
export function Eye({ x, y, r }: { x: number; y: number; r: number }): JSX.Element {
  return (
    <>
      <path d={oval(x, y, r)} fill={WHITE} stroke-width="1.4" />
      <Patch d={oval(x - r / 4, y, r / 2)} fill={INK} />
    </>
  );
}
