import { signal } from "@preact/signals";
import type { Deck, LockerContents, NewKey, SavedDeck } from "../generated/wire";
import { notify } from "../kit/Notices";
import { read, write } from "../kit/storage";
import { ApiError, call, send } from "../shell/api";
import { t } from "./words";

export const BUILT_IN = "built-in";
export const LONGEST_NAME = 80;

const KEYS = "classroom-keys";

/** Every key that this browser has had, the one in use first. None is dropped unasked. */
export const keys = signal(read<string[]>(KEYS) ?? []);
export const contents = signal<LockerContents | null>(null);

function keep(held: string[]): void {
  keys.value = [...new Set(held)];
  write(KEYS, keys.value);
}

/** Changes to `key`, if the server knows it. */
export async function adoptKey(key: string): Promise<void> {
  // A header holds only Latin-1, and a key only these.
  const tidy = key
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .replace(/(.{4})(?=.)/g, "$1-");
  contents.value = await call<LockerContents>("classroom", undefined, tidy || "-");
  keep([tidy, ...(read<string[]>(KEYS) ?? [])]);
}

export function forgetKeys(): void {
  keep([]);
  contents.value = null;
}

/** Loads the locker of the first key that this server knows, or else of a new one. */
export async function openLocker(): Promise<void> {
  for (const key of read<string[]>(KEYS) ?? []) {
    try {
      return await adoptKey(key);
    } catch (error) {
      if (!isRefusal(error, "unknown_key")) throw error;
    }
  }
  if (keys.value.length > 0) notify(t("key.unknown"));
  await adoptKey((await call<NewKey>("classroom/keys", {})).key);
}

export function ask(method: string, path: string, body?: object): Promise<Response> {
  return send(method, `classroom/${path}`, body, keys.value[0]);
}

export async function askFor<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return (await ask(method, path, body)).json();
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
    const saved = await askFor<SavedDeck>("PUT", `decks/${id}`, draft);
    setDecks((decks) =>
      before ? decks.map((one) => (one.id === id ? saved : one)) : [...decks, saved],
    );
  };
  const done = saving.then(save).catch(async (error) => {
    if (!isRefusal(error, "deck_changed")) throw error;
    await openLocker();
    await save();
  });
  saving = done.catch(() => undefined);
  return done;
}

export async function deleteDeck(id: string): Promise<void> {
  await ask("DELETE", `decks/${id}`);
  setDecks((decks) => decks.filter((saved) => saved.id !== id));
}

function setDecks(change: (decks: SavedDeck[]) => SavedDeck[]): void {
  if (contents.value) contents.value = { ...contents.value, decks: change(contents.value.decks) };
}

function isRefusal(error: unknown, reason: string): boolean {
  return error instanceof ApiError && error.refusal.error === reason;
}
