// Small signs. Those in a player's colour take it from the nearest `data-seat`.
import type { JSX } from "preact";
import { Art } from "../../../kit/Art";
import { CORAL, WHITE } from "../../../kit/art/palette";
import { Inked, Patch, Solid, Streak } from "../../../kit/art/shapes";

const STAR = "M50 19l9 20 22 2.5-16 15 4.5 21.5L50 67 30.5 78 35 56.5l-16-15L41 39Z";

/** Points down at an alien that is on the card. */
export function GoalArrow(): JSX.Element {
  return (
    <span class="sos-arrow">
      <Art>
        <Inked>
          <path d="M32 8h36v34h24L50 92 8 42h24Z" fill="var(--seat)" stroke-width="10" />
          <Streak d="M44 22v26" color={WHITE} width={8} />
        </Inked>
      </Art>
    </span>
  );
}

export function Heart(): JSX.Element {
  return (
    <span class="sos-heart">
      <Art>
        <Inked>
          <Solid
            d="M50 90C-22 42 22-12 50 26 78-12 122 42 50 90Z"
            tone={CORAL}
            lit={[35, 35]}
            shine="M20 38q0-12 11-13"
          />
        </Inked>
      </Art>
    </span>
  );
}

/** One point of the score: a round lamp, which a card lights. */
export function StarLamp({ isLit }: { isLit: boolean }): JSX.Element {
  return (
    <Inked>
      <circle cx="50" cy="50" r="46" fill={isLit ? "var(--seat)" : "#171243"} stroke-width="7" />
      {isLit ? (
        <path d={STAR} fill={WHITE} stroke-width="5" />
      ) : (
        <>
          <circle cx="50" cy="50" r="40" stroke="var(--seat-deep)" stroke-width="6" />
          <Patch d={STAR} fill="#39327f" />
        </>
      )}
    </Inked>
  );
}
