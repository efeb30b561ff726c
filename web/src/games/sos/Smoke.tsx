import type { JSX } from "preact";
import { Art } from "../../kit/Art";
import type { Spot } from "../../kit/Token";
import { Smoke as Cloud } from "./art/saucer";
import { Pinned } from "./Pinned";
import "./smoke.css";

/** Billows up from a spot, away from the middle of its parent. */
export function Smoke({ at, size }: { at: Spot; size: number }): JSX.Element {
  return (
    <Pinned at={at} size={size} class={at.x < 50 ? "sos-smoke mirrored" : "sos-smoke"}>
      <span>
        <Art>
          <g transform="translate(50 50) rotate(-24) scale(.9)">
            <Cloud />
          </g>
        </Art>
      </span>
    </Pinned>
  );
}
