/** Which language a turn is in: the child's, or else the deck's, or else the page's. */

import type { EmotionsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { inLanguage, pageLanguage } from "../../kit/language";
import { isFetching, wordable } from "../../kit/other-languages";
import { cardText } from "./card-words";

type AtTable = Table<EmotionsView>;

export function languagesAt({ view, languages = [] }: AtTable): string[] {
  return [view.language, ...languages.flat()];
}

/** A card that a grown-up wrote cannot be translated, so its question is in its language too. */
function wantedLanguage({ view, languages, status }: AtTable): string {
  if (status !== "playing") return pageLanguage;
  const hers = hasOwnWords(view) ? "" : languages?.[view.active]?.[view.member];
  return hers || view.language || pageLanguage;
}

function hasOwnWords({ card, finale }: EmotionsView): boolean {
  return (card ?? finale)?.has_own_words ?? false;
}

export function awaitsWords(table: AtTable): boolean {
  return isFetching(wantedLanguage(table));
}

/** That of the prompts and the feelings. */
export function turnLanguage(table: AtTable): string {
  return wordable(wantedLanguage(table));
}

/** It differs from the turn's for a deck in a language for which we have no prompts. */
export function cardLanguage(table: AtTable): string {
  return hasOwnWords(table.view) ? table.view.language : turnLanguage(table);
}

export function onHerTurn<Result>(table: AtTable, word: () => Result): Result {
  return inLanguage(turnLanguage(table), word);
}

/** Some text of the card that is showing. */
export function shownText(table: AtTable, stored?: string): string {
  return onHerTurn(table, () => cardText(stored));
}
