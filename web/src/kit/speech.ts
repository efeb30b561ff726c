import { signal } from "@preact/signals";
import { withoutIsolates } from "./bidi";
import { onEveryGesture } from "./gestures";
import { remembered } from "./storage";
import { canSpeak, hasVoice, localVoice, tagOf } from "./voice/choice";

export { canSpeak };
/** Set while somebody who is using the page cannot read. */
export const nobodyReads = signal(false);

const forReaders = remembered("read-aloud", false);
export const readsToNonReaders = remembered("read-aloud-to-non-readers", true);
const setting = (): typeof forReaders => (nobodyReads.value ? readsToNonReaders : forReaders);

/** It is off while there is no voice, and comes on with one if it is switched on. */
export const readAloudIsOn = {
  get value(): boolean {
    return setting().value && hasVoice.value;
  },
  set value(isOn: boolean) {
    setting().value = isOn;
  },
};

const MS_PER_LETTER = 80;

/** Says some texts in place of the device's voice, as a recording does. */
export interface StandIn {
  readonly isSpeaking: boolean;
  takes(text: string): boolean;
  stop(): void;
}

let standIn: StandIn | null = null;
let latest = "";
/** What could not be said for want of a voice. */
let unsaid = "";
let newsEndsMs = 0;
let hasBeenTapped = false;
let isPrimed = false;

// iOS speaks only once an utterance has been started by a gesture, and again after a lock.
onEveryGesture(() => {
  hasBeenTapped = true;
  const voice = setting().value && !isPrimed && localVoice();
  if (!voice) return;
  isPrimed = true;
  speechSynthesis.resume();
  utter("", voice);
});

document.addEventListener("visibilitychange", () => {
  isPrimed = false;
  stopSpeaking();
});

if (canSpeak) speechSynthesis.addEventListener("voiceschanged", () => speak(unsaid));

/** Says `text`, in place of whatever is being said unless it `waits`. Play never waits for it. */
export function speak(text: string, waits = false): void {
  if (!hasBeenTapped || document.hidden || !text) return;
  if (!waits) stopSpeaking();
  if (!standIn?.takes(text)) synthesize(text);
}

export function setStandIn(next: StandIn | null): void {
  standIn?.stop();
  standIn = next;
}

/** Has the device's own voice say `text`, after whatever it is saying. */
export function synthesize(text: string): void {
  if (!text) return;
  const voice = localVoice();
  unsaid = voice ? "" : text;
  if (voice) utter(text, voice);
}

export function readAloud(text: string): void {
  if (setting().value) speak(text);
}

/** For a word that is of use only now, and is not worth cutting news short for. */
export function readAloudUnlessBusy(text: string): void {
  if (performance.now() >= newsEndsMs) readAloud(text);
}

/** Reads out news, and then what to do. News is let finish, so long as it is not stale. */
export function announce(whatToDo: string, news = ""): void {
  const text = `${news} ${whatToDo === latest ? "" : whatToDo}`.trim();
  latest = whatToDo;
  if (!setting().value || !text) return;
  const waits = !news && performance.now() < newsEndsMs;
  newsEndsMs = news ? performance.now() + text.length * MS_PER_LETTER : 0;
  speak(text, waits);
}

export function sayItAgain(): void {
  speak(latest);
}

export function stopSpeaking(): void {
  unsaid = "";
  standIn?.stop();
  if (canSpeak) speechSynthesis.cancel();
}

export function isSpeaking(): boolean {
  return standIn?.isSpeaking || (canSpeak && speechSynthesis.speaking);
}

/** An utterance with no voice goes to one of the browser's choosing, which may be a server's. */
function utter(text: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(withoutIsolates(text));
  utterance.voice = voice;
  // Android picks its voice by the language alone.
  utterance.lang = tagOf(voice);
  utterance.rate = 0.95;
  speechSynthesis.speak(utterance);
}
