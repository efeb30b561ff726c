import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Art } from "../../kit/Art";
import { animate, useChange } from "../../kit/motion";
import { StarLamp } from "./art/marks";
import { t } from "./words";
import "./score.css";

/** A score that needs no reading: a star lamp for each card, lit in the player's colour. */
export function Score({ score, goal }: { score: number; goal: number }): JSX.Element {
  const row = useRef<HTMLSpanElement>(null);
  useChange(score, (before) => {
    const pop = [{ transform: "scale(2.6) rotate(-120deg)" }, { transform: "none" }];
    for (const lamp of [...(row.current?.children ?? [])].slice(before, score)) {
      animate(lamp, pop, { duration: 600, easing: "ease-out" });
    }
  });
  const lamps = useMemo(
    () =>
      Array.from({ length: goal }, (_, place) => (
        <span key={place}>
          <Art>
            <StarLamp isLit={place < score} />
          </Art>
        </span>
      )),
    [score, goal],
  );
  return (
    <span ref={row} class="sos-score" role="img" aria-label={t("score", { score, goal })}>
      {lamps}
    </span>
  );
}
