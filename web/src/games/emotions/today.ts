import type { Deck } from "../../client/generated/wire";
import { BUILT_IN, contents } from "../../client/locker";
import { remembered } from "../../kit/storage";
import { FEELINGS } from "./art/people";
import { emotionsOf, emotionsOnCards, usualEmotions } from "./decks";

const USUAL_LEVEL = 6;

export const chosenDeck = remembered("emotions-deck", BUILT_IN);
/** By deck. A deck that has none is played with its usual ones. */
const chosenEmotions = remembered<Record<string, string[]>>("emotions-today", {});
/** By deck: the emotions that were on its cards at the time. Any that come later join in. */
const offeredEmotions = remembered<Record<string, string[]>>("emotions-offered", {});

interface Today {
  id: string;
  deck: Deck | undefined;
  /** The same deck, unless it is the built-in one. */
  ownDeck: Deck | undefined;
  emotions: string[];
}

/** The deck and the emotions with which this browser's next table is opened. */
export function today(): Today {
  const saved = contents.value?.decks.find(({ id }) => id === chosenDeck.value);
  const [id, deck] = [saved?.id ?? BUILT_IN, saved?.deck];
  const ownDeck = id === BUILT_IN ? undefined : deck;
  const usual = ownDeck ? usualEmotions(ownDeck) : FEELINGS.slice(0, USUAL_LEVEL);
  const known = emotionsOf(deck).map(({ name }) => name);
  const offered = offeredEmotions.value[id];
  const later = onCards(ownDeck).filter((name) => offered && !offered.includes(name));
  const chosen = new Set([...(chosenEmotions.value[id] ?? usual), ...later]);
  return { id, deck, ownDeck, emotions: [...chosen].filter((name) => known.includes(name)) };
}

export function chooseEmotions(names: string[]): void {
  const { id, ownDeck } = today();
  chosenEmotions.value = { ...chosenEmotions.value, [id]: names };
  offeredEmotions.value = { ...offeredEmotions.value, [id]: onCards(ownDeck) };
}

/** A choice that was stored without what was on offer counts as made now. */
export function completeStoredChoice(): void {
  const { id, deck, emotions } = today();
  if (deck && chosenEmotions.value[id] && !offeredEmotions.value[id]) chooseEmotions(emotions);
}

function onCards(deck: Deck | undefined): string[] {
  return deck ? emotionsOnCards(deck) : [];
}
