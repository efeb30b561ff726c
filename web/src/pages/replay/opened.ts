/** The record that was opened from a file. It stays with the tab, through a reload. */

import { base64Of } from "../../kit/files";
import { type LoadedReplay, loadReplay } from "./loaded-replay";

const KEY = `spacetable:opened-record:${document.baseURI}`;

export interface OpenedRecord {
  loaded: LoadedReplay;
  survivesReload: boolean;
}

let opened: OpenedRecord | undefined;

export async function keepOpened(loaded: LoadedReplay): Promise<void> {
  // A lesson's record holds children's names, which no device may keep.
  const bytes = loaded.game.supervised ? null : await base64Of(loaded.record);
  opened = { loaded, survivesReload: false };
  try {
    sessionStorage.removeItem(KEY);
    if (bytes === null) return;
    sessionStorage.setItem(KEY, JSON.stringify({ name: loaded.fileName, bytes }));
    opened.survivesReload = true;
  } catch {
    // Storage is full or blocked, so the page asks before it is left.
  }
}

export async function openedRecord(signal: AbortSignal): Promise<OpenedRecord | null> {
  if (opened) return opened;
  const file = storedFile();
  if (!file) return null;
  opened = { loaded: await loadReplay(file, file.name, signal), survivesReload: true };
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
