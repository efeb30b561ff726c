import { signal } from "@preact/signals";
import { onEveryGesture } from "./gestures";
import { remembered } from "./storage";

export const canSpeak = "speechSynthesis" in window;
/** Set while the game on the screen is for children who cannot read. */
export const nobodyReads = signal(false);

const forReaders = remembered("read-aloud", false);
const forNonReaders = remembered("read-aloud-to-non-readers", true);

export const readAloudIsOn = {
  get value(): boolean {
    return (nobodyReads.value ? forNonReaders : forReaders).value;
  },
  set value(isOn: boolean) {
    (nobodyReads.value ? forNonReaders : forReaders).value = isOn;
  },
};

const MS_PER_LETTER = 80;

let latest = "";
let newsEndsMs = 0;
let hasBeenTapped = false;
let isPrimed = false;

// iOS speaks only once an utterance has been started by a gesture, and again after a lock.
onEveryGesture(() => {
  hasBeenTapped = true;
  if (!canSpeak || !readAloudIsOn.value || isPrimed) return;
  isPrimed = true;
  speechSynthesis.resume();
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
});

document.addEventListener("visibilitychange", () => {
  isPrimed = false;
  hush();
});

/** Says `text`, in place of whatever is being said unless it `waits`. Play never waits for it. */
export function speak(text: string, waits = false): void {
  if (!canSpeak || !hasBeenTapped || document.hidden || !text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  utterance.rate = 0.95;
  utterance.voice = localVoice(utterance.lang);
  if (!waits) hush();
  speechSynthesis.speak(utterance);
}

export function readAloud(text: string): void {
  if (readAloudIsOn.value) speak(text);
}

/** Reads out news, and then what to do. News is let finish, so long as it is not stale. */
export function announce(whatToDo: string, news = ""): void {
  const text = `${news} ${whatToDo === latest ? "" : whatToDo}`.trim();
  latest = whatToDo;
  if (!readAloudIsOn.value || !text) return;
  const waits = !news && performance.now() < newsEndsMs;
  newsEndsMs = news ? performance.now() + text.length * MS_PER_LETTER : 0;
  speak(text, waits);
}

export function sayItAgain(): void {
  speak(latest);
}

export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/** Some voices run on their maker's servers, and children's names are in what is said. */
function localVoice(language: string): SpeechSynthesisVoice | null {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language));
  return voices.find((voice) => voice.default) ?? voices[0] ?? null;
}

export function isSpeaking(): boolean {
  return canSpeak && speechSynthesis.speaking;
}
