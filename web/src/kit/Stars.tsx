import type { JSX } from "preact";
import { t } from "./words";
import "./stars.css";

const STAR = "M12 2l3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4L5.8 21l1.3-6.9L2 9.3l7-.9z";

export function Star({ won = true }: { won?: boolean }): JSX.Element {
  return (
    <svg class={`star ${won ? "won" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

/** A score that needs no reading: a row of stars, filled from the left. */
export function Stars({ score, goal }: { score: number; goal: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("score", { score, goal })}>
      {Array.from({ length: goal }, (_, place) => (
        <Star key={place} won={place < score} />
      ))}
    </span>
  );
}
