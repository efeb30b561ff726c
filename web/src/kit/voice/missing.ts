import { locale, pageLanguage } from "../language";
import { notify } from "../Notices";
import { catalogue } from "../words";
import { gameLanguage, localVoice } from "./choice";
import en from "./en.json";

const t = catalogue(en);

/** In the page's language, as in "Spanish". */
export function languageName(code: string): string {
  return new Intl.DisplayNames(locale(), { type: "language" }).of(code) ?? code;
}

/** Says that the device cannot speak a language, or is empty if it can. */
export function aboutMissingVoice(code: string): string {
  if (localVoice(code)) return "";
  return code === pageLanguage
    ? t("missing")
    : t("missing.other", { language: languageName(code) });
}

/** For a tap that asks to be read to, or a game that turns to another language. */
export function tellIfVoiceIsMissing(code = gameLanguage.value ?? pageLanguage): void {
  const text = aboutMissingVoice(code);
  if (text) notify(text);
}
