import { expect, test } from "vitest";
import {
  flipOutWord,
  rocketRollWord,
  spaceRaceWord,
  starCountWord,
} from "../src/games/dice/kind-words";

const by = (seat, key, times = 1) => Array(times).fill({ key, params: { seat } });

/** What each of two seats is told. Without winners, the table was ended early. */
function words(wordFor, view, winners, ...events) {
  const table = { view: { round: 1, ...view }, outcome: winners && { winners } };
  const story = [{ key: "started", params: {} }, ...events.flat()];
  return [0, 1].map((seat) => wordFor({ table, story }, seat));
}

test("only a winner flew highest or built the tallest tower", () => {
  const view = { taken: [[1, 2], [3]] };
  expect(words(rocketRollWord, view, [0])).toEqual([
    "Flew highest, with 2 tokens!",
    "Lifted off, with 1 token.",
  ]);
  expect(words(flipOutWord, view, null)).toEqual([
    "Built a tower of 2 tokens.",
    "Was the quickest for 1 token.",
  ]);
  expect(
    words(
      flipOutWord,
      {
        taken: [
          [1, 2],
          [3, 4],
        ],
      },
      [0, 1],
    ),
  ).toEqual(Array(2).fill("Built the tallest tower: 2 tokens!"));
});

test("a seat with no score is told what it did do", () => {
  expect(words(rocketRollWord, { taken: [[], []] }, null, by(0, "threw", 9))).toEqual([
    "Kept going, roll after roll.",
    "Came along for the race.",
  ]);
});

test("Star Count tells of stars, and in a long game of rounds", () => {
  const view = { face_up: [[], [1, 2]], wins: [1, 0], wins_needed: 1 };
  expect(words(starCountWord, view, [0])).toEqual([
    "Lit all six stars, and said Done first!",
    "Lit 4 stars in the night sky.",
  ]);
  expect(words(starCountWord, { ...view, wins: [3, 0], wins_needed: 3 }, [0])).toEqual([
    "Won 3 rounds, with all six stars!",
    "Lit 4 stars in the last round.",
  ]);
});

test("Space Race tells of stars kept, or else of grabs, or else of calls", () => {
  const view = { word: "SPACE", letters: [2, 5] };
  expect(words(spaceRaceWord, view, [0], by(0, "grabbed", 5), by(1, "grabbed", 2))).toEqual([
    "Grabbed 5 tokens, and kept 3 stars!",
    "Was quick enough to grab 2 tokens.",
  ]);
  expect(words(spaceRaceWord, view, [0], by(1, "called", 3))[1]).toBe(
    "Called four of a kind 3 times.",
  );
});

test("nothing is counted in a story that has lost its first rounds", () => {
  const view = { word: "SPACE", letters: [2, 5], round: 7 };
  expect(words(spaceRaceWord, view, [0], by(1, "grabbed"))).toEqual([
    "Kept 3 stars shining to the end!",
    "Came along for the race.",
  ]);
});
