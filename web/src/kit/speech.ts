import { signal } from "@preact/signals";
import { onEveryGesture } from "./gestures";
import { pageLanguage } from "./language";
import { remembered } from "./storage";
import { canSpeak, hasVoice, localVoice, tagOf } from "./voice/choice";
import { type Phrase, phrasesOf, type Speech } from "./voice/phrases";

export { canSpeak };
/** Set while somebody who is using the page cannot read. */
export const nobodyReads = signal(false);

const forReaders = remembered("read-aloud", false);
export const readsToNonReaders = remembered("read-aloud-to-non-readers", true);
const setting = (): typeof forReaders => (nobodyReads.value ? readsToNonReaders : forReaders);

/** Whether it would be on if there were a voice. */
export const isReadAloudWanted = (): boolean => setting().value;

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
  takes(phrase: Phrase): boolean;
  stop(): void;
}

let standIn: StandIn | null = null;
let latest: Phrase[] = [];
/** What could not be said for want of a voice. */
let unsaid: Phrase[] = [];
let newsEndsMs = 0;
let hasBeenTapped = false;
let isPrimed = false;

// iOS speaks only once an utterance has been started by a gesture, and again after a lock.
onEveryGesture(() => {
  hasBeenTapped = true;
  const voice = setting().value && !isPrimed && (localVoice() ?? localVoice(pageLanguage));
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

/** Speaks in place of whatever is being said, unless it `waits`. Play never waits for it. */
export function speak(speech: Speech, waits = false): void {
  const phrases = phrasesOf(speech);
  if (!hasBeenTapped || document.hidden || phrases.length === 0) return;
  if (!waits) stopSpeaking();
  synthesize(phrases.filter((phrase) => !standIn?.takes(phrase)));
}

export function setStandIn(next: StandIn | null): void {
  standIn?.stop();
  standIn = next;
}

/** Has the device's own voice for each language speak, after whatever is being said. */
export function synthesize(speech: Speech): void {
  unsaid = [];
  for (const phrase of phrasesOf(speech)) {
    const voice = localVoice(phrase.language);
    if (voice) utter(phrase.text, voice);
    else unsaid.push(phrase);
  }
}

export function readAloud(speech: Speech): void {
  if (setting().value) speak(speech);
}

/** For a word that is of use only now, and is not worth cutting news short for. */
export function readAloudUnlessBusy(text: string): void {
  if (performance.now() >= newsEndsMs) readAloud(text);
}

/** Reads out news, and then what to do. News is let finish, so long as it is not stale. */
export function announce(whatToDo: Speech, news: Speech = ""): void {
  const before = JSON.stringify(latest);
  latest = phrasesOf(whatToDo);
  const phrases = phrasesOf(news, JSON.stringify(latest) === before ? "" : latest);
  const letters = phrases.reduce((sum, { text }) => sum + text.length, 0);
  if (!setting().value || letters === 0) return;
  const hasNews = news.length > 0;
  const waits = !hasNews && performance.now() < newsEndsMs;
  newsEndsMs = hasNews ? performance.now() + letters * MS_PER_LETTER : 0;
  speak(phrases, waits);
}

export function sayItAgain(): void {
  speak(latest);
}

export function stopSpeaking(): void {
  unsaid = [];
  standIn?.stop();
  if (canSpeak) speechSynthesis.cancel();
}

export function isSpeaking(): boolean {
  return standIn?.isSpeaking || (canSpeak && speechSynthesis.speaking);
}

/** An utterance with no voice goes to one of the browser's choosing, which may be a server's. */
function utter(text: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  // Android picks its voice by the language alone.
  utterance.lang = tagOf(voice);
  utterance.rate = 0.95;
  speechSynthesis.speak(utterance);
}
