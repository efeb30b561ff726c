/*
 * Which language the page is in, and the fetching of its words.
 *
 * The build turns each import of an en.json into `needEntries`, and writes every language's
 * catalogues to a few files each (build/words.mjs). So only words that are needed are fetched.
 */
import { signal } from "@preact/signals";
import { read, remove, write } from "./storage";

type Entries = Record<string, string>;

interface Built {
  version: string;
  languages: string[];
  rightToLeft: string[];
}

const SOURCE_LANGUAGE = "en";
const CHOICE = "language";
const REGIONAL_TAGS = (globalThis.navigator?.languages ?? []).filter((tag) =>
  /^[a-z]{2,3}-[A-Z]{2}$/.test(tag),
);

const meta = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=words]");
const built: Built = meta
  ? JSON.parse(meta.content)
  : { version: "", languages: [SOURCE_LANGUAGE], rightToLeft: [] };

export const LANGUAGES: readonly string[] = built.languages;

/** The first of these tags that we have, whatever its region. */
function supportedLanguage(tags: readonly string[]): string | undefined {
  return tags
    .flatMap((tag) => [tag, tag.split("-")[0]?.toLowerCase() ?? ""])
    .find((tag) => LANGUAGES.includes(tag));
}

function browsersLanguage(): string {
  return supportedLanguage(globalThis.navigator?.languages ?? []) ?? SOURCE_LANGUAGE;
}

/** Undefined while the page follows the browser. */
export const chosenLanguage = signal(supportedLanguage([String(read(CHOICE))]));

/** Of our words. A browser that translates the page changes its `lang`, but not what is spoken. */
export let pageLanguage = chosenLanguage.value ?? browsersLanguage();

/** Whatever words anything reads this, and so is drawn again when the language changes. */
const shown = signal(pageLanguage);
let wording: string | undefined;
let latestChoice: string | undefined;
const wanted = { languages: new Set<string>(), parts: new Set<string>() };
const fetches = new Map<string, Promise<void>>();
/** By language, and then by name. */
const catalogues: Record<string, Record<string, Entries>> = {};

/** That of whatever is worded now: the page's, except within `inLanguage`. */
export function language(): string {
  return wording ?? shown.value;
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

/** For `Intl`, with the browser's region. Digits are always 0 to 9, as on dice and in codes. */
export function locale(): string {
  const code = language();
  const regional = REGIONAL_TAGS.find((tag) => tag.startsWith(`${code}-`));
  return `${regional ?? code}-u-ca-gregory-nu-latn`;
}

export function markPageLanguage(): void {
  Object.assign(document.documentElement, { lang: pageLanguage, dir: directionOf(pageLanguage) });
}

/** Rewords the page where it stands. If the words cannot be fetched, nothing changes. */
export async function chooseLanguage(choice: string | undefined): Promise<void> {
  const code = choice ?? browsersLanguage();
  latestChoice = choice;
  await Promise.all([...wanted.parts].map((part) => loadPart(code, part)));
  // A game may have been opened meanwhile.
  for (const part of wanted.parts) await loadPart(code, part);
  if (choice !== latestChoice) return;
  if (choice) write(CHOICE, choice);
  else remove(CHOICE);
  pageLanguage = code;
  markPageLanguage();
  chosenLanguage.value = choice;
  shown.value = code;
}

/** A catalogue whose entries are in `language()` at the moment when they are read. */
export function needEntries(part: string, name: string): Entries {
  wanted.parts.add(part);
  const entries = (): Entries =>
    catalogues[language()]?.[name] ?? catalogues[pageLanguage]?.[name] ?? {};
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
  const pairs = [pageLanguage, ...wanted.languages].flatMap((code) =>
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
