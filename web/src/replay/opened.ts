/** The record that was opened from a file. It stays with the tab, through a reload. */

import { base64Of } from "../shell/files";
import { type Film, filmOf } from "./film";

const KEY = `spacetable:opened-record:${document.baseURI}`;

export interface OpenedRecord {
  film: Film;
  survivesReload: boolean;
}

let opened: OpenedRecord | undefined;

export async function keepOpened(film: Film): Promise<void> {
  // A lesson's record holds children's names, which no device may keep.
  const bytes = film.game.supervised ? null : await base64Of(film.record);
  opened = { film, survivesReload: false };
  try {
    sessionStorage.removeItem(KEY);
    if (bytes === null) return;
    sessionStorage.setItem(KEY, JSON.stringify({ name: film.fileName, bytes }));
    opened.survivesReload = true;
  } catch {
    // Storage is full or blocked, so the page asks before it is left.
  }
}

export async function openedRecord(signal: AbortSignal): Promise<OpenedRecord | null> {
  if (opened) return opened;
  const file = storedFile();
  if (!file) return null;
  opened = { film: await filmOf(file, file.name, signal), survivesReload: true };
  return opened;
}

function storedFile(): File | null {
  try {
    const { name, bytes } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name);
  } catch {
    return null;
  }
}
