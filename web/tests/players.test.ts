import { expect, test } from "vitest";
import { levelAfter, pacesBehind } from "../src/client/players/levels";
import { merged, readPlayer } from "../src/client/players/player";

const player = (fields = {}) => readPlayer({ id: "a", avatar: "fox", ...fields });
const at = (level, changedMs = 1) => ({ levels: { race: { level, changedMs } } });

test.each([
  [3, 3, true, 4],
  [3, 9, true, 4],
  [3, 2, true, 3],
  [3, 3, false, 2],
  [3, 9, false, 3],
  [1, 1, false, 1],
  [10, 10, true, 10],
])("at level %i, against level %i, a win of %s leads to %i", (level, rival, hasWon, next) => {
  expect(levelAfter(level, rival, hasWon)).toBe(next);
});

test("a handicap follows levels, and races won against each other", () => {
  const other = (fields) => player({ id: "b", ...fields });
  expect(pacesBehind("race", [player(at(2)), other(at(3))])).toEqual([0, 0]);
  expect(pacesBehind("race", [player(at(1)), other(at(7))])).toEqual([0, 3]);
  const rivals = [player({ leads: { b: 2 } }), other({ leads: { a: -2 } })];
  expect(pacesBehind("race", rivals)).toEqual([1, 0]);
});

test("a merge loses nothing that either has earned, and takes the later level", () => {
  const ours = player({ name: "Mia", stickers: { one: "A" }, puzzles: [1, 2], ...at(5, 1) });
  const theirs = player({ name: "M", stickers: { two: "B" }, puzzles: [2, 3], ...at(4, 2) });
  const both = merged(ours, theirs);
  expect(both).toMatchObject({ name: "Mia", stickers: { one: "A", two: "B" }, puzzles: [1, 2, 3] });
  expect([both, merged(theirs, ours)].map(({ levels }) => levels.race.level)).toEqual([4, 4]);
  expect(merged(both, theirs)).toEqual(both);
});

test("what is no player is refused, and a wrong part is left out", () => {
  for (const data of [null, 3, [], { id: "a" }, { id: 1, avatar: "fox" }]) {
    expect(readPlayer(data)).toBeNull();
  }
  const damaged = player({ name: 7, puzzles: [1, "2", null], finds: "x", ...at(11) });
  expect(damaged).toEqual(player({ puzzles: [1] }));
});

test("a merge keeps the higher best score in each category", () => {
  const best = (points, code = "A") => ({ points, code });
  const ours = player({ bests: { easy: best(7), hard: best(20), tied: best(3) } });
  const theirs = player({ bests: { easy: best(9), hard: best(4), tied: best(3, "B") } });
  expect(merged(ours, theirs).bests).toEqual({ easy: best(9), hard: best(20), tied: best(3) });
  expect(merged(player(), ours).bests).toEqual(ours.bests);
  expect(player({ bests: { easy: 7, hard: best("9") } }).bests).toEqual({});
});

test("a name that is too long is cut between characters", () => {
  const start = "a".repeat(39);
  expect(player({ name: `${start}🚀🚀` }).name).toBe(`${start}🚀`);
});
