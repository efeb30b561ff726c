import type { DeckCard } from "../../../client/generated/wire";
import { newId } from "../../../kit/ids";

/** A card from a file. It lacks the fields for which the file has no column, or no picture. */
export type Incoming = Omit<DeckCard, "id">;

/**
 * For each incoming card, the card of the deck that it is a version of. Where several have the
 * same words, as "How does he feel?" may, their pictures and emotions tell them apart.
 */
export function counterparts(deck: DeckCard[], incoming: Incoming[]): (DeckCard | undefined)[] {
  const found: (DeckCard | undefined)[] = incoming.map(() => undefined);
  const taken = new Set<DeckCard>();
  const withWords = <Card extends Incoming>(cards: Card[], { situation }: Incoming): Card[] =>
    cards.filter((card) => card.situation === situation);
  const tests: ((old: DeckCard, card: Incoming) => boolean)[] = [
    (old, card) =>
      (old.picture ?? "") === (card.picture ?? "") && old.emotions.join() === card.emotions.join(),
    (old, card) => Boolean(card.picture) && old.picture === card.picture,
    (old, card) => !card.picture && old.emotions.join() === card.emotions.join(),
    (_, card) => withWords(deck, card).length === 1 && withWords(incoming, card).length === 1,
  ];
  for (const isSame of tests) {
    incoming.forEach((card, place) => {
      found[place] ??= withWords(deck, card).find((old) => !taken.has(old) && isSame(old, card));
      if (found[place]) taken.add(found[place]);
    });
  }
  return found;
}

/** The deck's cards after an import. Importing the same cards again changes nothing. */
export function merged(deck: DeckCard[], incoming: Incoming[], dropsOthers: boolean): DeckCard[] {
  const olds = counterparts(deck, incoming);
  const cards = incoming.map((card, place) => ({ id: newId(), ...olds[place], ...card }));
  if (dropsOthers) return cards;
  const kept = deck.map((old) => cards[olds.indexOf(old)] ?? old);
  return [...kept, ...cards.filter((_, place) => !olds[place])];
}
