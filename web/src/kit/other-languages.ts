/** Text in another language than the page's, as a child's card or her family's report may be. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { directionOf, LANGUAGES, loadLanguage, pageLanguage } from "./language";

/** For each language whose fetch has ended, whether its words came. */
const fetched = signal<Record<string, boolean>>({});

export function isFetching(code: string): boolean {
  return code !== pageLanguage && LANGUAGES.includes(code) && !(code in fetched.value);
}

/** `code` if its words are here, and otherwise the page's language. */
export function wordable(code: string): string {
  return fetched.value[code] ? code : pageLanguage;
}

/** Fetches these languages' words. Whatever has called `wordable` is then drawn again. */
export function useLanguages(...codes: string[]): void {
  const ours = LANGUAGES.filter((code) => code !== pageLanguage && codes.includes(code));
  useEffect(() => {
    for (const code of ours) {
      const note = (hasCome: boolean) => (): void => {
        fetched.value = { ...fetched.value, [code]: hasCome };
      };
      loadLanguage(code).then(note(true), note(false));
    }
  }, [ours.join()]);
}

/** The attributes of an element whose text is in `code`. */
export function markedAs(code: string): { lang?: string; dir?: "ltr" | "rtl" | "auto" } {
  if (code === pageLanguage) return {};
  return { lang: code, dir: LANGUAGES.includes(code) ? directionOf(code) : "auto" };
}
