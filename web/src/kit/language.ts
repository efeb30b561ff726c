/*
 * Which language the page is in, and the fetching of its words.
 *
 * The build turns each import of an en.json into `needEntries`, and writes every language's
 * catalogues to a few files each (build/words.mjs). So only words that are needed are fetched.
 */
import { read, remove, write } from "./storage";

type Entries = Record<string, string>;

interface Built {
  version: string;
  languages: string[];
  rightToLeft: string[];
}

const SOURCE_LANGUAGE = "en";
const CHOICE = "language";

const meta = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=words]");
const built: Built = meta
  ? JSON.parse(meta.content)
  : { version: "", languages: [SOURCE_LANGUAGE], rightToLeft: [] };

export const LANGUAGES: readonly string[] = built.languages;

/** The first of these tags that we have, whatever its region. */
export function supportedLanguage(tags: readonly string[]): string | undefined {
  return tags
    .flatMap((tag) => [tag, tag.split("-")[0]?.toLowerCase() ?? ""])
    .find((tag) => LANGUAGES.includes(tag));
}

/** Undefined while the page follows the browser. */
export const chosenLanguage = supportedLanguage([String(read(CHOICE))]);

/** Of our words. A browser that translates the page changes its `lang`, but not what is spoken. */
export const pageLanguage =
  chosenLanguage ?? supportedLanguage(globalThis.navigator?.languages ?? []) ?? SOURCE_LANGUAGE;

let wording = pageLanguage;
const wanted = { languages: new Set([pageLanguage]), parts: new Set<string>() };
const fetches = new Map<string, Promise<void>>();
/** By language, and then by name. */
const catalogues: Record<string, Record<string, Entries>> = {};

/** That of whatever is worded now: the page's, except within `inLanguage`. */
export function language(): string {
  return wording;
}

/** Runs `word` with every catalogue in `other`, if `loadLanguage` has fetched that. */
export function inLanguage<Result>(other: string, word: () => Result): Result {
  const before = wording;
  if (other in catalogues) wording = other;
  try {
    return word();
  } finally {
    wording = before;
  }
}

export function directionOf(code: string): "ltr" | "rtl" {
  return built.rightToLeft.includes(code) ? "rtl" : "ltr";
}

/** For `Intl`. Digits are 0 to 9 in every language, as they are on dice and in codes. */
export function locale(): string {
  return `${wording}-u-nu-latn`;
}

/** Reloads the page, which loses nothing: a game is stored move by move. */
export function chooseLanguage(code: string | undefined): void {
  if (code) write(CHOICE, code);
  else remove(CHOICE);
  location.reload();
}

/** A catalogue whose entries are in `language()` at the moment when they are read. */
export function needEntries(part: string, name: string): Entries {
  wanted.parts.add(part);
  const entries = (): Entries =>
    catalogues[wording]?.[name] ?? catalogues[pageLanguage]?.[name] ?? {};
  return new Proxy<Entries>(
    {},
    {
      get: (_, key: string) => (Object.hasOwn(entries(), key) ? entries()[key] : undefined),
      has: (_, key) => Object.hasOwn(entries(), key),
      ownKeys: () => Object.keys(entries()),
      getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(entries(), key),
    },
  );
}

/** Fetches a second language, and from now on fetches it along with the page's. */
export async function loadLanguage(code: string): Promise<void> {
  if (LANGUAGES.includes(code)) wanted.languages.add(code);
  await loadWords();
}

/** Fetches what the code so far has asked for. A file that fails is fetched anew the next time. */
export async function loadWords(): Promise<void> {
  const pairs = [...wanted.languages].flatMap((code) =>
    [...wanted.parts].map((part) => [code, part] as const),
  );
  await Promise.all(pairs.map(([code, part]) => loadPart(code, part)));
}

function loadPart(code: string, part: string): Promise<void> {
  const url = `assets/words-${code}-${part}-${built.version}.json`;
  const fetching =
    fetches.get(url) ??
    fetch(url)
      .then(async (response) => {
        if (!response.ok) throw new Error(`${url} could not be fetched`);
        const fetched = await response.json();
        catalogues[code] = { ...catalogues[code], ...fetched };
      })
      .catch((error) => {
        fetches.delete(url);
        throw error;
      });
  fetches.set(url, fetching);
  return fetching;
}
