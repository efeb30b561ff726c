import type { JSX } from "preact";
import { listOf } from "../../../kit/words";
import { Coin, NUMBERS, StarLamp } from "../pieces";
import { t } from "../words";
import "./six.css";

/** A seat's tokens. A turned one is a star, and one whose turn has not come is faint. */
export function Six({
  faceUp = [],
  wanted = [],
}: {
  faceUp?: number[];
  wanted?: number[];
}): JSX.Element {
  const label = faceUp.length
    ? t("tokens.face_up", { numbers: listOf(faceUp, "unit") })
    : t("tokens.all_turned");
  return (
    <span class="six" role="img" aria-label={label}>
      {NUMBERS.map((number) =>
        faceUp.includes(number) ? (
          <Coin key={number} number={number} class={wanted.includes(number) ? "" : "later"} />
        ) : (
          <StarLamp key={number} />
        ),
      )}
    </span>
  );
}
