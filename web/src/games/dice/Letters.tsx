import type { JSX } from "preact";
import type { SpaceRaceView } from "../../client/generated/wire";
import { t } from "./words";

export function isOut(view: SpaceRaceView, seat: number): boolean {
  return view.letters[seat] === view.word.length;
}

export function lastLetter(view: SpaceRaceView, seat: number): string {
  return view.word[(view.letters[seat] ?? 0) - 1] ?? "";
}

/** The word of Space Race, with the letters that a seat has taken. */
export function Letters({ word, count = 0 }: { word: string; count?: number }): JSX.Element {
  const letters = [...word.slice(0, count)].join(" ");
  return (
    <span
      class="letters"
      role="img"
      aria-label={count ? t("letters", { letters }) : t("letters.none")}
    >
      {[...word].map((letter, place) => (
        <b key={letter} class={place < count ? "taken" : undefined}>
          {letter}
        </b>
      ))}
    </span>
  );
}
