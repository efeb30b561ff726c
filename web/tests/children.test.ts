import { afterEach, expect, test, vi } from "vitest";
import { regrouped } from "../src/pages/classroom/children/groups";
import { likelyPairs, namesIn } from "../src/pages/classroom/children/names";
import { datesOf, lastDays } from "../src/pages/classroom/progress/days";
import { aboutGuessing, totalLine } from "../src/pages/classroom/progress/sentences";

const child = (id, nickname, ...groups) => ({ id, nickname, face: "fox", groups });

afterEach(() => vi.unstubAllEnvs());

test("a list may be typed or pasted", () => {
  expect(namesIn("1. Ana\r\n- Mary-Jo,  Liam B.\tZoë;\n\n")).toEqual([
    "Ana",
    "Mary-Jo",
    "Liam B.",
    "Zoë",
  ]);
});

test("another spelling is a likely pair, and so is a namesake who is in no group", () => {
  const children = [
    child("a", "Sofia", "Red"),
    child("b", "Sofía", "Blue"),
    child("c", "Liam", "Red"),
    child("d", "Liam", "Blue"),
    child("e", "Mia", "Red"),
    child("f", "Mia"),
  ];
  expect(likelyPairs(children).map(([a, b]) => a.id + b.id)).toEqual(["ab", "ef"]);
});

test("namesakes get different faces, even in a group that has used all eight", () => {
  const newcomers = [..."ABCDEFGHA"].map((nickname, id) => ({ id: String(id), nickname }));
  const faces = regrouped({ name: "", children: [] }, "Red", newcomers, []).map(({ face }) => face);
  expect(new Set(faces.slice(0, 8)).size).toBe(8);
  expect(faces[8]).not.toBe(faces[0]);
});

test("renaming a group leaves a child's other groups", () => {
  const ana = child("a", "Ana", "Red", "Blue");
  const [saved] = regrouped({ name: "Red", children: [ana] }, "Green", [], [ana]);
  expect(saved.groups).toEqual(["Blue", "Green"]);
});

test("days are the browser's own, also when the clocks change", () => {
  vi.stubEnv("TZ", "America/New_York");
  expect(datesOf({ from: "2025-11-02", to: "2025-11-02" })).toEqual({
    from_ms: Date.parse("2025-11-02T04:00Z"),
    before_ms: Date.parse("2025-11-03T05:00Z"),
  });
  expect(lastDays(30, new Date("2025-12-01T03:00Z")).from).toBe("2025-11-01");
});

test("guessing is compared only on the cards whose chance is known", () => {
  const tally = { emotion: "sad", alone: 9, with_clue: 3, accepted: 0, shown: 0 };
  const said = (guessing) => aboutGuessing("Ana", { emotions: [{ tally }], guessing });
  const some = { cards: 4, alone: 3, expected: 1.2 };
  expect(said(some)).toContain(
    "4 cards from newer lessons, Ana got 3 alone, and just guessing would get about 1.",
  );
  expect(said({ cards: 0, alone: 0, expected: 0 })).toContain("one card in six");
  expect(totalLine({ tally, guessing: some })).toBe("In all, 9 of 12.");
});
