import { expect, test } from "vitest";
import { closeShot, FINGER_UNIT } from "../src/games/between-us/camera";
import { momentsOf } from "../src/games/between-us/journey";
import { wordFor } from "../src/games/between-us/kind-words";
import { layOut, pathOf, planFor } from "../src/games/between-us/layout";
import { marksOf } from "../src/games/between-us/marks";
import { leadersIn, progressOf } from "../src/games/between-us/sides";

const PHONE = { width: 348, height: 380 };

const event = (key, params) => ({ key, params });
const walk = (key, start, steps, goal, seat = 0) =>
  event(key, { seat, mover: seat, start, steps, goal, needed: goal - start });
const plain = (trunk, left, right) => ({
  trunk: ".".repeat(trunk),
  left: ".".repeat(left),
  right: ".".repeat(right),
});

/** A Shwuuu and a Gloop. */
function viewOf(track, ...positions) {
  const travellers = [track.left, track.right].map((branch, seat) => ({
    side: seat ? "gloop" : "shwuuu",
    position: positions[seat],
    needed: track.trunk.length + branch.length - positions[seat],
  }));
  return { track, travellers, active: 1, faces: [1, 2, 3] };
}

const steps = (moments) =>
  moments.map(({ kind, view, mover }) => `${kind} ${view.travellers[mover].position}`).join(", ");

test("a walk past the goal goes round through the start, or stops on it", () => {
  const past = (key, end) => momentsOf(viewOf(plain(2, 2, 2), end, 0), [walk(key, 3, 4, 4)]);
  const there = "set_off 3, hop 4, too_far 4, fly_back 0";
  expect(steps(past("overshot.wrap", 2))).toBe(`${there}, hop 1, hop 2, rest 2`);
  expect(steps(past("overshot.stop", 0))).toBe(`${there}, rest 0`);
});

test("a slip and a push go back block by block", () => {
  const view = viewOf(plain(4, 4, 4), 3, 1);
  const slip = [event("rolled", { seat: 0 }), walk("walked", 4, 1, 8), event("slipped.oops", {})];
  expect(steps(momentsOf(view, slip))).toBe("roll 4, hop 5, oops 5, slip 4, slip 3, rest 3");
  const push = event("pushed", { seat: 0, mover: 1, start: 3 });
  expect(steps(momentsOf(view, [push]))).toBe("wind_up 3, push 2, push 1, rest 1");
});

test("blocks are given one at a time, with their symbols", () => {
  const view = viewOf({ trunk: "o", left: "..s.", right: "." }, 0, 1);
  const moments = momentsOf(view, [walk("walked", 0, 1, 4, 1), event("gave.oops", {})]);
  const tracks = moments.map(({ view: { track } }) => `${track.left} ${track.right}`);
  expect([...new Set(tracks)]).toEqual([".. ..s", "..s ..", "..s. ."]);
});

test("blocks are numbered once the goal is in reach, and hops too many are marked", () => {
  const marks = (view, moment) => marksOf(view, moment).map((one) => `${one.hops} ${one.state}`);
  expect(marks(viewOf(plain(4, 4, 4), 0, 1))).toEqual([]);
  expect(marks(viewOf(plain(4, 4, 4), 0, 6))).toEqual(["1 ahead", "2 ahead"]);
  const last = momentsOf(viewOf(plain(2, 2, 2), 0, 0), [walk("overshot.wrap", 2, 3, 4)]).at(-1);
  expect(marks(last.view, last)).toEqual(["1 counted", "2 counted", "3 over"]);
});

test.each([
  [8, 24, 13],
  [1, 58, 1],
  [1, 1, 58],
  [58, 1, 1],
  [1, 1, 1],
])("on a track of %i, %i and %i, blocks stay apart and the camera finds each", (...lengths) => {
  const [trunk, left, right] = lengths;
  const plan = planFor(plain(trunk, left, right), PHONE);
  for (let split = 1; split < left + right; split += 1) {
    const layout = layOut(plain(trunk, split, left + right - split), plan);
    const points = [...pathOf("shwuuu", layout), ...layout.branches.gloop];
    const gaps = points.flatMap((a, place) =>
      points.slice(0, place).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.94);
    const unseen = points.filter((point) => {
      const { centre, unit } = closeShot(layout.bounds, PHONE, point, points);
      const [x, y] = ["x", "y"].map((axis) => (Math.abs(point[axis] - centre[axis]) + 0.5) * unit);
      return unit < FINGER_UNIT || x > PHONE.width / 2 || y > PHONE.height / 2;
    });
    expect(unseen).toEqual([]);
  }
});

test("each player's word is true of her own game", () => {
  const word = (position, ...story) =>
    wordFor({ table: { view: viewOf(plain(5, 5, 5), position, 0) }, story }, 0);
  const [first, rivals] = [walk("walked", 0, 3, 10), walk("walked", 0, 9, 10, 1)];
  expect(word(10, first, rivals)).toBe("Landed exactly at home!");
  expect(word(0, rivals)).toBe("Was all set to go.");
  expect(word(9, first)).toBe("Was only 1 hop from home!");
  expect(word(3, first, rivals)).toBe("Hopped bravely towards home.");
  expect(word(3, event("rolled_double", { seat: 0 }), first)).toBe("Rolled a lucky double!");
});

test("whoever needs the fewest hops leads, and looks furthest on", () => {
  const viewAt = (...travellers) => ({
    travellers: travellers.map(([position, needed]) => ({ position, needed })),
  });
  const view = viewAt([3, 16], [17, 19]);
  expect(leadersIn(view)).toEqual([0]);
  const [short, long] = view.travellers.map((traveller) => progressOf(traveller, view));
  expect(short).toBeGreaterThan(long);
  expect(leadersIn(viewAt([0, 21], [0, 32]))).toEqual([]);
});
