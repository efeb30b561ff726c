import { SCENES } from "../../games/emotions/art/scenes";
import type { DeckCard, SheetCard } from "../../generated/wire";
import { newId } from "../../kit/ids";
import { addPhoto, withoutExtension } from "../files";
import { contents } from "../locker";

/** What a `picture` cell names: a drawing, a photo in the locker, a chosen file, or nothing known. */
export function findPicture(cell: string, photos: File[]): string | File | undefined {
  if (cell === "") return "";
  const name = fileName(cell);
  const file =
    photos.find((photo) => fileName(photo.name) === name) ??
    photos.find((photo) => withoutExtension(fileName(photo.name)) === withoutExtension(name));
  if (file) return file;
  const isInLocker = contents.value?.decks.some(({ deck }) =>
    deck.cards.some((card) => card.picture === name),
  );
  return isInLocker || Object.hasOwn(SCENES, name) ? name : undefined;
}

function fileName(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? "").normalize().trim().toLowerCase();
}

/** The rows as cards. Their photos are stored on the way, each once. */
export async function cardsFrom(rows: SheetCard[], photos: File[]): Promise<DeckCard[]> {
  const stored = new Map<File, string>();
  const cards: DeckCard[] = [];
  for (const { situation, emotions, clue, why, picture: cell } of rows) {
    const found = findPicture(cell, photos) ?? "";
    if (found instanceof File && !stored.has(found)) stored.set(found, await addPhoto(found));
    const picture = found instanceof File ? stored.get(found) : found;
    cards.push({ id: newId(), situation, emotions, clue, why, picture });
  }
  return cards;
}

/** `cards` in place of `before`. One with the same words keeps what a spreadsheet cannot hold. */
export function inPlaceOf(before: DeckCard[], cards: DeckCard[]): DeckCard[] {
  const bySituation = new Map(before.map((card) => [card.situation, card]));
  return cards.map((card) => {
    const old = bySituation.get(card.situation);
    return old ? { ...card, hidden: old.hidden, picture: card.picture || old.picture } : card;
  });
}
