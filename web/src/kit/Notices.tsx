import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { play, type Sound } from "./sound";
import { readAloud } from "./speech";
import "./notices.css";

const SHORTEST_MS = 3000;
const MS_PER_LETTER = 55;

const notice = signal<{ text: string; serial: number } | null>(null);
let timer: number | undefined;
let serial = 0;

/** Tells the player something, such as why a move cannot be made: in writing, with a sound, and aloud. */
export function notify(text: string, sound: Sound = "no"): void {
  serial += 1;
  notice.value = { text, serial };
  play(sound);
  readAloud(text);
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, Math.max(SHORTEST_MS, text.length * MS_PER_LETTER));
}

export function dismissNotice(): void {
  notice.value = null;
}

/** Each dialog has one of these too, since the page behind a dialog is dimmed and inert. */
export function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notice.value && <p key={notice.value.serial}>{notice.value.text}</p>}
    </div>
  );
}
