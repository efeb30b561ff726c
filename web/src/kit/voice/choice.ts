import { signal } from "@preact/signals";
import { pageLanguage } from "../language";

export const canSpeak = "speechSynthesis" in window;

/** Apple's joke and robot voices. Some go by one name on screen and another in their address. */
const NOVELTIES = new RegExp(
  "\\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|eloquence|Flo|Fred|Good ?News" +
    "|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley" +
    "|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
);
const HIGH_QUALITY = /premium|enhanced/i;

/** Whether the device has a voice of its own for the page's language. One may come late. */
export const hasVoice = signal(false);

/** The best voice that runs on this device. Others would send children's names to a server. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const all = canSpeak ? speechSynthesis.getVoices() : [];
  const language = languageOf(pageLanguage);
  const usable = all.filter((voice) => voice.localService && languageOf(voice.lang) === language);
  hasVoice.value = usable.length > 0;

  const accents = navigator.languages.map((tag) => tag.toLowerCase());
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

/** Android writes `en_US`. */
export function tagOf(voice: SpeechSynthesisVoice): string {
  return voice.lang.replaceAll("_", "-");
}

/** `en` for `en-GB`, `EN_us` and `eng-USA`. */
function languageOf(tag: string): string | undefined {
  const code = /^[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0];
  return code && new Intl.Locale(code).language;
}

// The first call also makes the browser start loading its voices.
localVoice();
if (canSpeak) speechSynthesis.addEventListener("voiceschanged", localVoice);
