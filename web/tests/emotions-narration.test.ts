import { expect, test } from "vitest";
import { narration, news } from "../src/games/emotions/narration";
import { promptFor } from "../src/games/emotions/prompts";
import { phrasesOf } from "../src/kit/voice/phrases";

const inEnglish = (text) => [{ text, language: "en" }];

const TEAM = { name: "Mia + Leo", team: [{ name: "Mia" }, { name: "Leo" }] };
const card = { situation: "Zara's ice cream has fallen" };
const clue = { text: "She had one lick.", menu: ["sad", "angry"] };
const back = { emotions: ["sad"], why: "We feel low." };

function at(view, seat = TEAM) {
  const usual = { active: 0, member: 1, ships: [3], route: { earth: 15 }, guide: true };
  return { status: "playing", offers: [], seats: [seat], view: { ...usual, ...view } };
}

test.each([
  [{ stage: "ready" }, "Leo, roll!"],
  [{ stage: "asking", card }, "Zara's ice cream has fallen. Which feeling?"],
  [{ stage: "asking", card: { ...card, clue } }, "She had one lick. sad or angry?"],
  [{ stage: "asking", card: { ...card, clue }, guide: false }, "She had one lick. Which feeling?"],
  [{ stage: "answered", card: { back }, result: "alone", answer: "sad" }, "Yes, sad! Why?"],
  [{ stage: "answered", card: { back }, result: "accepted" }, "Makes sense! Why?"],
  [{ stage: "answered", card: { back }, result: "shown" }, "Maybe sad. We feel low."],
])("after the first round the voice keeps the card and little else: %#", (view, said) => {
  expect(phrasesOf(narration(at(view)))).toEqual(inEnglish(said));
});

test("the first round is told in full", () => {
  expect(phrasesOf(narration(at({ stage: "asking", card, is_first_round: true })))).toEqual(
    inEnglish("Zara's ice cream has fallen. Leo, how does the child feel?"),
  );
});

test("a card in a language that has no prompts keeps its own voice", () => {
  const own = { situation: "Il gelato cade", has_own_words: true };
  expect(phrasesOf(narration(at({ stage: "asking", card: own, language: "it" })))).toEqual([
    { text: "Il gelato cade.", language: "it" },
    { text: "Which feeling?", language: "en" },
  ]);
});

test("the marks that isolate a name never reach the voice", () => {
  expect(phrasesOf("\u2068Leo\u2069, roll!", "\u2068\u2069")).toEqual(inEnglish("Leo, roll!"));
});

test("a whole team lands", () => {
  const landed = at({ stage: "guessing", ships: [15], is_called_home: true });
  expect(news({ key: "landed" }, landed)).toEqual(inEnglish("Mia and Leo land on Earth!"));
  expect(promptFor(landed, [], true)).toBe("Mia and Leo fly home!");
  expect(promptFor(landed, [], false)).toMatch(/^Mia and Leo, guess/);
});

test("a seat whose team is not known goes by its own name", () => {
  const replayed = at({ stage: "ready" }, { name: "Mia + Leo" });
  expect(promptFor(replayed, [], false)).toBe("Mia + Leo, tap the die!");
});
