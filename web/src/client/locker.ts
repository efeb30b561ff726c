import { signal } from "@preact/signals";
import { plainSigns } from "./codes";
import { call, callOnce, isRefusal } from "./connection";
import type { Deck, LockerContents, SavedDeck } from "./generated/wire";
import { keepKeys, keys, storedKeys } from "./keys";

export const BUILT_IN = "built-in";
export const LONGEST_NAME = 80;

export const contents = signal<LockerContents | null>(null);

/** Changes to a key, or to the one in a recovery card's link, if the server knows it. */
export async function adoptKey(typed: string): Promise<void> {
  const key = plainSigns(typed.replace(/.*#key=/, "")).replace(/(.{4})(?=.)/g, "$1-");
  contents.value = await call("GET /api/classroom", {}, { bearer: key || "-" });
  keepKeys([key, ...storedKeys()]);
}

export function forgetKeys(): void {
  keepKeys([]);
  contents.value = null;
}

/** Loads the locker of the first key that this server knows, and says whether there was one. */
export async function loadLocker(): Promise<boolean> {
  for (const key of storedKeys()) {
    try {
      await adoptKey(key);
      return true;
    } catch (error) {
      if (!isRefusal(error, "unknown_key")) throw error;
    }
  }
  contents.value = null;
  return false;
}

export async function startLocker(): Promise<void> {
  // An earlier try may have got its key, and failed only to load the locker.
  if (await loadLocker()) return;
  const { key } = await callOnce("POST /api/classroom/keys", (id) => ({ body: { id } }));
  keepKeys([key, ...storedKeys()]);
  await loadLocker();
}

/** The options of a call to this browser's locker. */
export function withKey(): { bearer: string | undefined } {
  return { bearer: keys.value[0] };
}

let saving: Promise<unknown> = Promise.resolve();

/**
 * Saves what `change` makes of a deck, or of nothing for a new one. Changes are saved in turn. If
 * another device has changed the deck meanwhile, this change is made again to what it saved.
 */
export function changeDeck(id: string, change: (deck: Deck) => Deck): Promise<void> {
  const save = async (): Promise<void> => {
    const before = contents.value?.decks.find((saved) => saved.id === id);
    const deck = change(before?.deck ?? { name: "", cards: [] });
    const draft = { revision: before?.revision ?? 0, deck };
    const saved = await call(
      "PUT /api/classroom/decks/{deck}",
      { deck: id, body: draft },
      withKey(),
    );
    setDecks((decks) =>
      before ? decks.map((one) => (one.id === id ? saved : one)) : [...decks, saved],
    );
  };
  const done = saving.then(save).catch(async (error) => {
    if (!isRefusal(error, "deck_changed")) throw error;
    await loadLocker();
    await save();
  });
  saving = done.catch(() => undefined);
  return done;
}

export async function deleteDeck(id: string): Promise<void> {
  await call("DELETE /api/classroom/decks/{deck}", { deck: id }, withKey()).catch((error) => {
    if (!isRefusal(error, "unknown_deck")) throw error;
  });
  setDecks((decks) => decks.filter((saved) => saved.id !== id));
}

function setDecks(change: (decks: SavedDeck[]) => SavedDeck[]): void {
  if (contents.value) contents.value = { ...contents.value, decks: change(contents.value.decks) };
}
