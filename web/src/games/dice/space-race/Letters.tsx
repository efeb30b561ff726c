import type { JSX } from "preact";
import type { SpaceRaceView } from "../../../client/generated/wire";
import { pageDirection } from "../../../kit/bidi";
import { StarLamp } from "../pieces";
import { raceLetters, t } from "../words";
import "./letters.css";

export function isOut(view: SpaceRaceView, seat: number): boolean {
  return view.letters[seat] === view.word.length;
}

export function lastLetter(view: SpaceRaceView, seat: number): string {
  return raceLetters()[(view.letters[seat] ?? 0) - 1] ?? "";
}

/** A star for each letter of the word. One goes dark when its letter is taken, so more is better. */
export function Letters({ count = 0 }: { count?: number }): JSX.Element {
  const word = raceLetters();
  const letters = word.slice(0, count).join(" ");
  return (
    <span
      class="letters"
      dir={pageDirection()}
      role="img"
      aria-label={count ? t("letters", { letters }) : t("letters.none")}
    >
      {word.map((letter, place) => (
        <span key={place} class={place < count ? "taken" : undefined} style={{ "--place": place }}>
          <StarLamp isLit={place >= count} />
          <b>{letter}</b>
        </span>
      ))}
    </span>
  );
}
