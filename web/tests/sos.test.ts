import { expect, test } from "vitest";
import { layOut } from "../src/games/sos/geometry";
import { wordFor } from "../src/games/sos/kind-words";
import { piecesOf } from "../src/games/sos/pieces";
import { reactionsToMove, reactionToRefusal } from "../src/games/sos/reactions";
import { faultsOf } from "../src/games/sos/repairs";

const GOAL = 5;
const event = (key, params) => ({ key, params });

function boardOf(edge_spaces, middle_spaces, names = []) {
  const lines = names.map((name) => {
    const [low, high] = name.split("-").map(Number);
    return { name, low, high, red: false };
  });
  return { edge_spaces, middle_spaces, lines, die: [] };
}

function menders(scores, winner = undefined, board = boardOf(10, 4)) {
  return faultsOf(layOut(board).spaces, scores, GOAL, winner).map(({ mender }) => mender);
}

test.each([2, 3, 4])("with %i players each card mends more, and no repair changes", (players) => {
  const scores = Array(players).fill(0);
  expect(new Set(menders(scores))).toEqual(new Set([undefined]));
  for (let seat = 0; seat < players; seat++) {
    while (scores[seat] < GOAL - 1) {
      const before = menders(scores);
      scores[seat] += 1;
      const changes = menders(scores).flatMap((now, fault) =>
        now === before[fault] ? [] : `${before[fault]} to ${now}`,
      );
      expect(new Set(changes)).toEqual(new Set([`undefined to ${seat}`]));
    }
  }
});

test.each([
  [8, 0],
  [10, 4],
  [16, 8],
])("only the winning card makes a ship of %i and %i rooms whole", (edge, middle) => {
  const board = boardOf(edge, middle);
  expect(menders([4, 4, 4, 4], undefined, board)).toContain(undefined);
  expect(new Set(menders([0, 5], 1, board))).toEqual(new Set([1]));
});

const VIEW = {
  board: boardOf(10, 4, ["1-2", "1-10", "1-11", "2-3", "3-11", "9-10"]),
  aliens: { A: 1, B: 2, C: 11, D: 11, E: 5 },
  hole: 10,
  comets: ["1-2"],
};

function kinds(...events) {
  const reactions = Object.entries(reactionsToMove(events, VIEW));
  return reactions.map(([alien, { kind }]) => `${alien} ${kind}`).sort();
}

test("aliens react to what arrives beside them", () => {
  const step = event("stepped", { alien: "C", space: 11 });
  expect(kinds(step)).toEqual(["C stepped", "D greeted"]);
  expect(kinds(step, event("scored", { first: "C", second: "D" }))).toEqual([]);
  expect(kinds(event("moved_comet", { low: 1, high: 2 }))).toEqual(["A startled", "B startled"]);
  expect(kinds(event("moved_hole", { space: 10 }))).toEqual(["A startled"]);
});

test("an alien runs into whatever is in its way", () => {
  const pieces = piecesOf(VIEW, layOut(VIEW.board), "");
  const spotOf = (name) => pieces.find((piece) => piece.name === name).at;
  const sentTo = (space) => reactionToRefusal(pieces[0], space, pieces, VIEW);
  expect(sentTo(2)).toEqual({ kind: "bumped", obstacle: spotOf("comet 1-2") });
  expect(sentTo(11)).toEqual({ kind: "bumped", obstacle: spotOf("move C") });
  expect(sentTo(10)).toEqual({ kind: "swallowed", obstacle: spotOf("hole") });
  expect(sentTo(5)).toEqual({ kind: "startled" });
});

test.each([
  [["AB", "AC", "AD", "AE", "AF"], [], "Won 5 stars and made the ship whole!"],
  [["AB", "AC", "AD", "AE"], [], "Won 4 stars, and needed just one more!"],
  [["AB", "CG"], [], "Won 2 stars. Coco and Gigi say thanks!"],
  [["AB"], [], "Won 1 star. Arlo and Bloop say thanks!"],
  [[], [0, 1, 0], "Helped the aliens along, step by step."],
  [[], [1], "Came aboard to help."],
])("the word for cards %j and steps by seats %j is true", (scored, steppers, word) => {
  const table = { view: { hands: [{ scored }], cards_to_win: GOAL } };
  const story = steppers.map((seat) => event("stepped", { seat }));
  expect(wordFor({ table, story }, 0)).toBe(word);
});
