import type { JSX } from "preact";
import { VIOLET } from "../../../kit/art/palette";

/** One step: an alien's three-toed footprint. */
export function Footprint(): JSX.Element {
  return (
    <g fill={VIOLET.shade}>
      <path d="M50 38c17 0 27 9 25 22-2 11-8 14-9 23S59 97 50 97 35 92 34 83s-7-12-9-23c-2-13 8-22 25-22Z" />
      <ellipse cx="21" cy="27" rx="10" ry="13" transform="rotate(-28 21 27)" />
      <ellipse cx="50" cy="17" rx="11" ry="14" />
      <ellipse cx="79" cy="27" rx="10" ry="13" transform="rotate(28 79 27)" />
    </g>
  );
}
