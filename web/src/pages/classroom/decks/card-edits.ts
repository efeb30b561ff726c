import type { Deck, DeckCard } from "../../../client/generated/wire";
import { cardText } from "../../../games/emotions/card-words";
import { deckLanguage, haveOwnWords } from "../../../games/emotions/decks";
import { inLanguage } from "../../../kit/language";
import { wordable } from "../../../kit/other-languages";

export const TEXT_FIELDS = ["situation", "clue", "why"] as const;

/** A card's text as a deck in `language` shows it. */
export function textIn(language: string, stored?: string): string {
  return inLanguage(wordable(language), () => cardText(stored));
}

/** Text that reads as it did is no edit, so a built-in card goes on being translated. */
export function realEdits(
  card: DeckCard,
  edits: Partial<DeckCard>,
  language: string,
): Partial<DeckCard> {
  const real = { ...edits };
  for (const field of TEXT_FIELDS) {
    if (real[field] === textIn(language, card[field])) delete real[field];
  }
  return real;
}

/** The first words of a deck's own settle its language as the one that it was shown in. */
export function withCards(deck: Deck, cards: DeckCard[]): Deck {
  return { ...deck, cards, language: haveOwnWords(cards) ? deckLanguage(deck) : deck.language };
}
