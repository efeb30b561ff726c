import type { JSX } from "preact";
import "./worth.css";

/** A coin with a number on it. Words beside it must say what that is. */
export function Worth({ points }: { points: number }): JSX.Element {
  return (
    <span class="mars-worth" aria-hidden="true">
      {points}
    </span>
  );
}
