import { withoutIsolates } from "../bidi";
import { pageLanguage } from "../language";

export interface Phrase {
  text: string;
  language: string;
}

/** Plain text is in the page's language. */
export type Speech = string | readonly Phrase[];

/** Some voices name the marks that isolate a name, or stop at them. */
export function forTheEar(text: string): string {
  return withoutIsolates(text).trim();
}

/** One phrase for each run of a language, since a voice pauses between utterances. */
export function phrasesOf(...speeches: Speech[]): Phrase[] {
  const runs: Phrase[] = [];
  const phrases = speeches.flatMap((one) =>
    typeof one === "string" ? { text: one, language: pageLanguage } : one,
  );
  for (const { text: written, language } of phrases) {
    const [text, last] = [forTheEar(written), runs.at(-1)];
    if (text && last?.language === language) last.text += ` ${text}`;
    else if (text) runs.push({ text, language });
  }
  return runs;
}
