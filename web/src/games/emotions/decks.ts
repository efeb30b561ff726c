import type { Deck, DeckCard, EmotionFace } from "../../client/generated/wire";
import { FEELINGS } from "./art/people";

const FEWEST_EMOTIONS = 2;

/** The built-in eight, and then the deck's own. */
export function emotionsOf(deck: Deck | undefined): EmotionFace[] {
  return [...FEELINGS.map((name) => ({ name, picture: name })), ...(deck?.emotions ?? [])];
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
