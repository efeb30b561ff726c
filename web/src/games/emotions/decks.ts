import type { Deck, DeckCard, EmotionFace, SavedDeck } from "../../client/generated/wire";
import { BUILT_IN, contents } from "../../client/locker";
import { sayKey } from "../../client/wording";
import { pageLanguage } from "../../kit/language";
import { FEELINGS } from "./art/people";
import type { Pictured } from "./card-words";

const FEWEST_EMOTIONS = 2;

/** The built-in eight, and then the deck's own. */
export function emotionsOf(deck: Deck | undefined): EmotionFace[] {
  return [...FEELINGS.map((name) => ({ name, picture: name })), ...(deck?.emotions ?? [])];
}

export function deckName({ id, deck }: Omit<SavedDeck, "revision">): string {
  return id === BUILT_IN ? sayKey("classroom", "built_in") : deck.name;
}

export function builtInCards(): DeckCard[] {
  return contents.value?.decks.find(({ id }) => id === BUILT_IN)?.deck.cards ?? [];
}

/** Whether any of them has words that somebody wrote or recorded. */
export function haveOwnWords(cards: Omit<DeckCard, "id">[]): boolean {
  const textsOf = ({ situation, clue, why }: Omit<DeckCard, "id">) => [situation, clue, why];
  const builtIn = new Set(builtInCards().flatMap(textsOf));
  return cards.some(
    (card) => card.voice || textsOf(card).some((text) => text && !builtIn.has(text)),
  );
}

/** One that names no language is English, unless all of it can be shown in the page's. */
export function deckLanguage({ language, cards }: Deck): string {
  return language || (haveOwnWords(cards) ? "en" : pageLanguage);
}

export function childOn({ child, picture = "" }: Pick<DeckCard, "child" | "picture">): Pictured {
  return child || (contents.value?.parts.pictured[picture] ?? "other");
}

export function showingCards(deck: Deck): DeckCard[] {
  return deck.cards.filter((card) => !card.hidden);
}

export function emotionsOnCards(deck: Deck): string[] {
  return [...new Set(showingCards(deck).flatMap((card) => card.emotions))];
}

/** The emotions on a deck's cards, made up to two if need be. */
export function usualEmotions(deck: Deck): string[] {
  const onCards = new Set(emotionsOnCards(deck));
  const every = emotionsOf(deck).map(({ name }) => name);
  const spare = every.filter((name) => !onCards.has(name));
  const filling = spare.slice(0, Math.max(0, FEWEST_EMOTIONS - onCards.size));
  return every.filter((name) => onCards.has(name) || filling.includes(name));
}
