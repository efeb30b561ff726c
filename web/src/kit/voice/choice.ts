import { signal } from "@preact/signals";
import { language } from "../language";

export const canSpeak = "speechSynthesis" in window;

/** Apple's joke and robot voices. Some go by one name on screen and another in their address. */
const NOVELTIES = new RegExp(
  "\\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|eloquence|Flo|Fred|Good ?News" +
    "|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley" +
    "|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
);
const HIGH_QUALITY = /premium|enhanced/i;

/** Set while a game speaks another language than the page's. */
export const gameLanguage = signal<string | undefined>(undefined);
/** Voices may come late. */
const voiceChanges = signal(0);

/** Whether the device has a voice of its own for the language that is being spoken. */
export const hasVoice = {
  get value(): boolean {
    return localVoice() !== undefined;
  },
};

/** The best voice that runs on this device. Others would send children's names to a server. */
export function localVoice(
  wanted = gameLanguage.value ?? language(),
): SpeechSynthesisVoice | undefined {
  const usable = localVoices().filter((voice) => languageOf(voice.lang) === languageOf(wanted));
  const regional = wanted.includes("-") ? [wanted] : [];
  const accents = [...regional, ...navigator.languages].map((tag) => tag.toLowerCase());
  const preferences: ((voice: SpeechSynthesisVoice) => boolean)[] = [
    ({ name, voiceURI }) => !NOVELTIES.test(`${name} ${voiceURI}`),
    // On iOS every voice is the default, so this narrows nothing there.
    (voice) => voice.default,
    ...accents.map((tag) => (voice: SpeechSynthesisVoice) => tagOf(voice).toLowerCase() === tag),
    ({ name, voiceURI }) => HIGH_QUALITY.test(`${name} ${voiceURI}`),
  ];
  return preferences.reduce(
    (voices, isPreferred) => (voices.some(isPreferred) ? voices.filter(isPreferred) : voices),
    usable,
  )[0];
}

export function localVoices(): SpeechSynthesisVoice[] {
  // Reading it has a component drawn again when the voices change.
  voiceChanges.value;
  return canSpeak ? speechSynthesis.getVoices().filter((voice) => voice.localService) : [];
}

/** Android writes `en_US`. */
export function tagOf(voice: SpeechSynthesisVoice): string {
  return voice.lang.replaceAll("_", "-");
}

/** `en` for `en-GB`, `EN_us` and `eng-USA`. */
export function languageOf(tag: string): string | undefined {
  const code = /^[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0];
  return code && new Intl.Locale(code).language;
}

// The first call also makes the browser start loading its voices.
localVoices();
if (canSpeak) speechSynthesis.addEventListener("voiceschanged", () => voiceChanges.value++);
