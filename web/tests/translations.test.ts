// @vitest-environment node
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { languages, readEntries, translationOf } from "../build/words.mjs";
import { SOURCE, sources } from "./sources";
import {
  catalogueFaults,
  entryFaults,
  raceWordFaults,
  rulesFaults,
  unusedKeys,
} from "./translation-faults";

const ROOT = join(SOURCE, "../..");
const PYTHON = join(ROOT, "src/spacetable");

const code = sources(/\.tsx?$/).map(({ path, text }) => ({
  path,
  text,
  imports: [...text.matchAll(/from "(\.[^"]+)"/g)].map(([, to]) => join(dirname(path), to)),
}));
const imported = [...new Set(code.flatMap(({ imports }) => imports))];
const catalogues = imported.filter((path) => basename(path) === "en.json");
const rules = imported.filter((path) => path.endsWith(".md"));

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
const entries = (path) => (existsSync(path) ? readEntries(path) : undefined);
const isCards = (path) => basename(dirname(path)) === "cards";
const faultsIn = (paths, find) =>
  paths.flatMap((path) => find(path).map((fault) => `${relative(ROOT, path)}: ${fault}`));

test("the checks find the catalogues, the rules and the languages", () => {
  expect(catalogues.length).toBeGreaterThan(40);
  expect(rules.length).toBeGreaterThan(8);
  expect(languages()).toEqual(expect.arrayContaining(["ar", "de", "en", "es", "fr"]));
});

describe.each(languages())("%s", { timeout: 60_000 }, (language) => {
  const own = (path) => translationOf(path, language);

  test("every catalogue has the English one's entries, fields and plurals", () => {
    const faults = faultsIn(catalogues, (path) => {
      const extraFields = /games.emotions/.test(path) ? ["child"] : [];
      return catalogueFaults(entries(path), entries(own(path)), (english, translation) =>
        isCards(path) ? [] : entryFaults(english, translation, language, extraFields),
      );
    });
    expect(faults).toEqual([]);
  });

  test("every page of rules has the English one's blocks and rulings", () => {
    const ruling = entries(own(join(SOURCE, "pages/shared/en.json")))["rules.ruling"];
    expect(faultsIn(rules, (path) => rulesFaults(read(path), read(own(path)), ruling))).toEqual([]);
  });

  test("Space Race's word has five letters", () => {
    const { word } = entries(own(join(PYTHON, "games/space_race/messages/en.json")));
    expect(raceWordFaults(word)).toEqual([]);
  });
});

test("some code can reach every English entry", { timeout: 60_000 }, () => {
  const python = readdirSync(PYTHON, { recursive: true })
    .filter((path) => path.endsWith(".py"))
    .map((path) => read(join(PYTHON, path)))
    .join("\n");
  const everything = python + code.map(({ text }) => text).join("\n");
  // A tag such as <side> reads the entries side.*.
  const tags = catalogues
    .map(read)
    .join()
    .match(/(?<=<)\w+(?=>)/g)
    .map((tag) => `f"${tag}.{value}"`);
  const near = (folder) =>
    code
      .filter(({ path, imports }) => [path, ...imports].some((one) => one.startsWith(folder)))
      .map(({ text }) => text)
      .join("\n");
  const faults = faultsIn(
    // Cards and feelings are reached from a pack or a deck.
    catalogues.filter((path) => !isCards(path) && basename(dirname(path)) !== "feelings"),
    (path) => {
      const english = entries(path);
      const users = path.startsWith(PYTHON) ? everything + tags : near(dirname(path));
      return unusedKeys(Object.keys(english), users);
    },
  );
  expect(faults).toEqual([]);
});

describe("the checks fail on", () => {
  const STARS = "{n, plural, one {# star} other {# stars}}";
  const SIDE = "{side, select, left {L} other {R}}";

  test.each([
    ["Hi {name}", "Hallo {nome}", "de", ["lacks part {name}", "has extra part {nome}"]],
    ["<player>{seat}</player>", "{seat}", "de", ["lacks part <tag-player>seat"]],
    [
      SIDE,
      SIDE.replace("left", "links"),
      "de",
      ["lacks part {side: left}", "has extra part {side: links}"],
    ],
    [STARS, STARS, "fr", ["lacks plural form many"]],
    [STARS, STARS.replace("#", "1"), "de", ["has a literal 1 in a plural"]],
    [
      STARS,
      "{n, plural, one {Stern} few {Sterne} other {# Sterne}}",
      "de",
      ["has extra plural form few"],
    ],
    [STARS, "{n, plural, one {одна} few {# з} many {# з} other {# з}}", "ru", ["does not show 21"]],
    [
      "Hi",
      "{child, select, girl {a} other {o}}",
      "es",
      ["has extra part {child}", "has extra part {child: girl}", "has extra part {child: other}"],
    ],
    ["Hi {name}", "Hallo {name", "de", [expect.stringContaining("is not valid ICU")]],
  ])("%s as %s", (english, translation, language, faults) => {
    expect(entryFaults(english, translation, language)).toEqual(faults);
  });

  test("a missing file, and an entry that is missing, blank or left over", () => {
    const faults = (translation) => catalogueFaults({ a: "A", b: "B" }, translation, () => []);
    expect(faults(undefined)).toEqual(["is missing"]);
    expect(faults({ b: " ", c: "C" })).toEqual([
      "lacks entry a",
      "lacks entry b",
      "has extra entry c",
    ]);
  });

  test("an entry that no code reaches", () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the code that is checked
    const users = 't("home"); t(`pace.${name}`); t(`${a}.${b}`); say(f"hint.{key}")';
    expect(unusedKeys(["home", "pace.slow", "hint.wins", "old.one"], users)).toEqual(["old.one"]);
  });

  test("rules that are missing, have other blocks, or mark a ruling with another word", () => {
    const english = "# Game\n\n- a\n- **Ruling:** b\n\n---\n\nFor programmers";
    const faults = (translation) => rulesFaults(english, translation, "Regel");
    expect(faults("# Spiel\n\n- a\n- **Regel:** b")).toEqual([]);
    for (const broken of [
      undefined,
      "# Spiel\n\n- **Regel:** b",
      "# Spiel\n\n- a\n- **Ruling:** b",
      "# Spiel\n\n- a\n- **Regel:** b\n\nMehr",
    ]) {
      expect(faults(broken)).toHaveLength(1);
    }
  });

  test.each(["STAR", "PLANET", "MAR 5", "كَوكب"])("the word %s", (word) => {
    expect(raceWordFaults(word)).toHaveLength(1);
  });
});
