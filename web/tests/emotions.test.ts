import { expect, test } from "vitest";
import { kindWord } from "../src/games/emotions/ending/kind-words";
import { stepsOf } from "../src/games/emotions/route/flight";
import { glide, transformOf } from "../src/games/emotions/route/glide";
import { DIE_ROOM, layOut } from "../src/games/emotions/route/layout";
import { parkingOf, SHIP_SIZE } from "../src/games/emotions/route/parking";
import { distance } from "../src/games/shared/geometry";

const ASPECTS = [0.45, 0.65, 1, 1.47, 2.1, 3.2];
const event = (key, params) => ({ key, params });
const rolled = (seat, die, start = 0) => event("rolled", { seat, die, start, square: start + die });
const pairsOf = (things) =>
  things.flatMap((one, index) => things.slice(0, index).map((other) => [one, other]));

test.each(ASPECTS)(
  "a route of any length fits a sky of aspect %d, with nothing in its way",
  (aspect) => {
    for (let earth = 2; earth <= 40; earth += 1) {
      const { width, height, squares, planets, die } = layOut(earth, aspect);
      const clearances = squares.flatMap((square) => [
        Math.min(square.x, square.y, width - square.x, height - square.y),
        Math.max(Math.abs(square.x - die.x), Math.abs(square.y - die.y)) - DIE_ROOM / 2 + 0.2,
        ...planets.map((planet) => distance(square, planet) - planet.radius),
      ]);
      expect(squares).toHaveLength(earth + 1);
      expect(width / height).toBeCloseTo(aspect);
      expect(Math.min(...clearances), `${earth} squares`).toBeGreaterThan(0.45);
      expect(Math.min(...pairsOf(squares).map(([a, b]) => distance(a, b)))).toBeGreaterThan(0.95);
    }
  },
);

test.each(ASPECTS)("no pilot's face covers another's in a sky of aspect %d", (aspect) => {
  const layout = layOut(30, aspect);
  const faceRadius = ({ scale }) => SHIP_SIZE * scale * 0.28;
  for (let square = 0; square < 30; square += 1) {
    for (const ahead of [0, 1, 2, 3, 4]) {
      const ships = [0, 1, 2, 3].map((seat) => (seat < ahead ? square + 1 : square));
      const parked = ships.map((_, seat) => parkingOf(layout, ships, seat));
      const gaps = pairsOf(parked).map(([a, b]) => distance(a, b) - faceRadius(a) - faceRadius(b));
      expect(Math.min(...gaps), `ships on ${ships}`).toBeGreaterThan(0);
    }
  }
});

test("a ship flies over every square, and falls straight back", () => {
  const told = (...events) => stepsOf(events, 30).map(({ kind, to }) => `${kind} ${to}`);
  const roll = rolled(0, 2, 1);
  expect(told(roll, event("boosted", { square: 5 }))).toEqual([
    "rolled 2",
    "rolled 3",
    "boosted 4",
    "boosted 5",
  ]);
  expect(told(roll, event("swallowed", { square: 0 }))).toEqual([
    "rolled 2",
    "rolled 3",
    "swallowed 0",
  ]);
  expect(told(event("turn", { seat: 1 }))).toEqual([]);
});

test("a glide ends where the ship parks, and its frames are in order", () => {
  const layout = layOut(30, 1);
  const [start, end] = [parkingOf(layout, [20, 16], 0), parkingOf(layout, [16, 16], 0)];
  const steps = stepsOf([rolled(0, 2, 20), event("swallowed", { square: 16 })], 30);
  const frames = glide(layout, steps, start, end);
  const offsets = frames.map(({ offset = 0 }) => offset);
  expect(offsets).toEqual([...offsets].sort((a, b) => a - b));
  expect(frames.at(-1)).toEqual({ offset: 1, transform: transformOf({ ...end, turns: 1 }) });
});

test.each([0, 14, 29])(
  "a ship called home from %d passes every square, and is soon there",
  (start) => {
    const steps = stepsOf([event("flew_home", { seat: 0, start })], 30);
    expect(steps.map(({ from }) => from)).toEqual([...Array(30).keys()].slice(start));
    expect(steps.at(-1).to).toBe(30);
    expect(Math.round(steps.at(-1).endMs - steps[0].startMs)).toBeLessThanOrEqual(3000);
  },
);

const wordsFor = (count, ...story) => {
  const seats = Array(count).fill({ name: "Mia" });
  return seats.map((_, seat) => kindWord({ story, table: { seats } }, seat));
};

test("each child of a team is told of her own turns, and all have landed", () => {
  const team = ["Mia", "Leo", "Pia"].map((name) => ({ name }));
  const story = [
    rolled(0, 1),
    rolled(0, 2, 1),
    event("boosted", { seat: 0, square: 6 }),
    rolled(0, 6, 6),
    event("flew_home", { seat: 0, start: 12 }),
    event("landed", { seat: 0 }),
  ];
  const table = { seats: [{ team }] };
  expect(team.map((_, member) => kindWord({ story, table }, 0, member))).toEqual([
    "Brought an alien to Earth.",
    "Zoomed on a green rocket.",
    "Rolled a great big six.",
  ]);
});

test("children who did the same things are each told a different one", () => {
  const flight = (seat) => [rolled(seat, 6), event("halted", { seat }), event("landed", { seat })];
  expect(wordsFor(3, ...[0, 1, 2].flatMap(flight))).toEqual([
    "Brought an alien to Earth.",
    "Rolled a great big six.",
    "Stopped safely on red.",
  ]);
});

test("a kind word claims only what happened", () => {
  const fall = [rolled(0, 1, 21), event("swallowed", { seat: 0, square: 16 })];
  expect(wordsFor(2, ...fall)).toEqual([
    "Took an alien to the stars.",
    "Was part of our crew today.",
  ]);
  expect(wordsFor(1, ...fall, rolled(0, 2, 16))).toEqual(["Flew on after a black hole."]);
});
