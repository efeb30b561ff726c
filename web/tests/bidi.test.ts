import { expect, test, vi } from "vitest";
import { plainDigits, readCodeOrLink } from "../src/client/codes";
import { addCatalogue, say } from "../src/client/wording";
import { withoutIsolates } from "../src/kit/bidi";
import { fill, listOf } from "../src/kit/words";

const page = vi.hoisted(() => ({ language: "en" }));
vi.mock("../src/kit/language", async (original) => ({
  ...(await original()),
  language: () => page.language,
  locale: () => `${page.language}-u-nu-latn`,
  directionOf: (code) => (code === "ar" ? "rtl" : "ltr"),
}));

/** With the invisible marks as brackets. */
function worded(language, word) {
  page.language = language;
  return word().replaceAll("\u2068", "[").replaceAll("\u2069", "]");
}

test.each([
  ["ar", "Mia 2", "[Mia 2]"],
  ["ar", "2978MM", "[2978MM]"],
  ["ar", -3, "[-3]"],
  ["ar", 21, "21"],
  ["ar", "ليلى", "ليلى"],
  ["en", "ليلى", "[ليلى]"],
  ["en", "Mia 2", "Mia 2"],
])("in %s, %s goes into a sentence as %s", (language, name, shown) => {
  expect(worded(language, () => fill("{name}!", { name }))).toBe(`${shown}!`);
});

test("a value that is shown isolated still chooses its branch", () => {
  const template = "{who, select, girl {{who} {count, plural, many {#} other {}}} other {}}";
  expect(worded("ar", () => fill(template, { who: "girl", count: 11 }))).toBe("[girl] 11");
});

test("each name in a list is isolated, and so is a player in the host's sentence", () => {
  expect(worded("ar", () => listOf(["Mia", "ليلى"]))).toBe("[Mia] وليلى");
  addCatalogue("test", { moved: "دور <player>{seat}</player>" });
  const moved = { catalogue: "test", key: "moved", params: { seat: 1 }, names: ["Mia", "Ben"] };
  expect(worded("ar", () => say(moved))).toBe("دور [Ben]");
  expect(withoutIsolates(say(moved))).toBe("دور Ben");
});

test("Arabic-Indic and Persian digits are read as 0 to 9", () => {
  expect(plainDigits("٠١٢٣٤٥٦٧٨٩ ۰۱۲۳۴۵۶۷۸۹ ١٫٥")).toBe("0123456789 0123456789 1.5");
  expect(readCodeOrLink("\u2068٢۹78mm\u2069").code).toBe("2978MM");
});
