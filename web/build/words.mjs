/*
 * The catalogues and rules of every language, as files that the page fetches: see kit/language.ts.
 * A language is whatever has a catalogue in src/kit.
 */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { IntlMessageFormat } from "intl-messageformat";
import { marked } from "marked";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const SOURCE_LANGUAGE = "en";
/** Python's entries for the terminal and the lab, which stay English. */
export const TERMINAL_ONLY = /^(sketch|figure|death|missing|picture)\./;

/** An empty catalogue, which the build fills with titles, credits and default names. */
const HOST_ENGLISH = join(root, "web/src/client/by-english.json");
const SENT_IN_ENGLISH = /^(title$|credit$|avatar\.|bot\.)/;

/** Catalogues that are fetched together, by their paths. The rest come with the first page. */
const PARTS = {
  sos: /\/sos\b/,
  dice: /\/(dice|space.race|star.count|rocket.roll|flip.out)\b/,
  mars: /\/mars\b/,
  emotions: /\/emotions\b/,
  "between-us": /\/between.us\b/,
  classroom: /pages\/classroom|classroom\/\w+\/messages/,
  host: /spacetable\/(app|classroom|engine|server)\/messages/,
  site: /pages\/site|browser\/messages/,
  pages: /games\/plain|pages\/(builder|parents|passport|puzzles|replay|table|shared\/documents)/,
};

export function languages() {
  const files = readdirSync(join(root, "web/src/kit")).filter((name) => name.endsWith(".json"));
  return files.map((name) => basename(name, ".json")).sort();
}

/** The file of `language` that stands for an English catalogue or page of rules. */
export function translationOf(path, language) {
  if (path.endsWith(".json")) return join(dirname(path), `${language}.json`);
  return language === SOURCE_LANGUAGE ? path : join(dirname(path), language, basename(path));
}

export function readEntries(path) {
  const entries = Object.entries(JSON.parse(readFileSync(path, "utf8")));
  const isPythons = basename(dirname(path)) === "messages";
  return Object.fromEntries(entries.filter(([key]) => !(isPythons && TERMINAL_ONLY.test(key))));
}

/** What a translation lacks stays English. */
export function entriesIn(language, path) {
  if (path === HOST_ENGLISH) return hostEnglishIn(language);
  const own = translationOf(path, language);
  const found = existsSync(own) ? own : path;
  if (path.endsWith(".md")) return { html: rulesHtml(readFileSync(found, "utf8")) };
  const [english, translated] = [readEntries(path), readEntries(found)];
  const pairs = Object.keys(english).map((key) => [key, translated[key] || english[key]]);
  // Cards are looked up by their English, so one that somebody has edited is shown as written.
  return basename(dirname(path)) === "cards"
    ? byEnglish(english, pairs)
    : Object.fromEntries(pairs);
}

function byEnglish(english, pairs) {
  const texts = pairs.map(([key, text]) => [english[key], text]);
  return Object.fromEntries(texts.filter(([before, after]) => before !== after));
}

function hostEnglishIn(language) {
  const python = join(root, "src/spacetable");
  const games = readdirSync(join(python, "games")).map((name) => `games/${name}`);
  const maps = ["table", "bots", ...games.sort()]
    .map((name) => join(python, name, "messages/en.json"))
    .filter(existsSync)
    .map((path) => {
      const pairs = Object.entries(entriesIn(language, path));
      return byEnglish(
        readEntries(path),
        pairs.filter(([key]) => SENT_IN_ENGLISH.test(key)),
      );
    });
  return Object.assign(
    {},
    ...maps,
    numberedNames(language, join(python, "engine/messages/en.json")),
  );
}

/** "Player 1" to "Player 9". */
function numberedNames(language, path) {
  const [english, own] = [SOURCE_LANGUAGE, language].map((code) => {
    const format = new IntlMessageFormat(entriesIn(code, path).player, `${code}-u-nu-latn`);
    return Array.from({ length: 9 }, (_, seat) => format.format({ number: seat + 1 }));
  });
  return byEnglish(english, [...own.entries()]);
}

/** A game's page in docs/rules is also its rules in the client, so there is one text to keep. */
function rulesHtml(markdown) {
  const tokens = marked.lexer(markdown);
  // The dialog has a title of its own, and what follows a rule line is for programmers.
  const end = tokens.findIndex((token) => token.type === "hr");
  const body = tokens.slice(1, end === -1 ? undefined : end);
  for (const token of body) if (token.type === "heading") token.depth += 1;
  return marked.parser(body);
}

function isRightToLeft(language) {
  const locale = new Intl.Locale(language);
  return (locale.getTextInfo?.() ?? locale.textInfo).direction === "rtl";
}

/**
 * Turns the import of an en.json, or of a page of rules, into a request for its entries.
 * `written` is what the page must be told about the files, once the build has ended.
 */
export function words() {
  const imported = new Map();
  const written = {};
  const plugin = {
    name: "words",
    setup(build) {
      const runtime = JSON.stringify(join(root, "web/src/kit/language.ts"));
      build.onStart(() => imported.clear());
      build.onLoad({ filter: /[\\/](en|by-english)\.json$|\.md$/ }, ({ path }) => {
        const place = relative(root, path).replaceAll(sep, "/");
        const part = Object.keys(PARTS).find((name) => PARTS[name].test(place)) ?? "first";
        const id = place.replace(/^web.src.|^src.spacetable.|^docs.|.(messages.)?en.json$/g, "");
        const name = place.startsWith("src/") ? `host/${id}` : id;
        imported.set(name, { part, path });
        const contents = `import { needEntries } from ${runtime};
          export default needEntries(${JSON.stringify(part)}, ${JSON.stringify(name)});`;
        const watchFiles = languages().map((language) => translationOf(path, language));
        return { contents, loader: "js", watchFiles: watchFiles.filter(existsSync) };
      });
      build.onEnd(async () => {
        Object.assign(written, await write(imported, build.initialOptions.outdir));
      });
    },
  };
  return { plugin, written };
}

async function write(imported, folder) {
  const files = {};
  for (const language of languages()) {
    for (const name of [...imported.keys()].sort()) {
      const { part, path } = imported.get(name);
      files[`${language}-${part}`] ??= {};
      files[`${language}-${part}`][name] = entriesIn(language, path);
    }
  }
  const version = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 8);
  await mkdir(folder, { recursive: true });
  for (const [name, catalogues] of Object.entries(files)) {
    await writeFile(join(folder, `words-${name}-${version}.json`), JSON.stringify(catalogues));
  }
  return { version, languages: languages(), rightToLeft: languages().filter(isRightToLeft) };
}
