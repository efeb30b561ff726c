/** Keeps text that runs one way from scrambling a sentence that runs the other. */
import { directionOf, language } from "./language";

const RIGHT_TO_LEFT_LETTER = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** A word that is left as it is can join a prefix, as Arabic's "for" and "with" are written. */
const NEEDS_NO_ISOLATING = /^(\d*|[\p{Script=Arabic}\p{Script=Hebrew}\p{Mark} ]*)$/u;
const FIRST_STRONG_ISOLATE = "\u2068";
const POP_ISOLATE = "\u2069";

/** A board has `dir="ltr"` in every language. This is for the parts of one that are read. */
export function pageDirection(): "ltr" | "rtl" {
  return directionOf(language());
}

/** `text` as it goes into a sentence: between invisible marks, where it could disturb the rest. */
export function isolated(text: string): string {
  const isForeign =
    directionOf(language()) === "rtl"
      ? !NEEDS_NO_ISOLATING.test(text)
      : RIGHT_TO_LEFT_LETTER.test(text);
  return isForeign ? FIRST_STRONG_ISOLATE + text + POP_ISOLATE : text;
}

/** For a sentence that is spoken, or stored as a name, and not shown. */
export function withoutIsolates(text: string): string {
  return text.replaceAll(FIRST_STRONG_ISOLATE, "").replaceAll(POP_ISOLATE, "");
}
