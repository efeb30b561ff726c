import { expect, test } from "vitest";
import { featOf } from "../src/games/mars/ending/summary";
import { surroundings } from "../src/games/mars/map/cells";
import { framing } from "../src/games/mars/map/framing";
import { reactionTo } from "../src/games/mars/map/reaction";
import { briefly } from "../src/games/mars/prompts";
import { blocksOf, stepsOf } from "../src/games/mars/supplies";

const PHONE = { width: 350, height: 330 };
const air = (minutes, step_minutes = 30) => ({ minutes, step_minutes, least_minutes: 30 });
const event = (key, id) => ({ key, params: { id } });
const row = (length) => Array.from({ length }, (_, x) => ({ x, y: 0 }));

test("a bubble is a step that the air allows", () => {
  expect([300, 60, 50, 30, 0].map((minutes) => stepsOf(air(minutes)))).toEqual([9, 1, 0, 0, 0]);
  expect(stepsOf(air(300, 20))).toBe(13);
  expect(stepsOf(air(300), -120)).toBe(5);
});

test("room for part of a weight is no block", () => {
  expect(blocksOf({ load_minutes: 360, limit_minutes: 350 })).toEqual({ load: 6, limit: 5 });
});

test("dust lies on each cell in and beside the map, once", () => {
  expect(surroundings(row(2))).toHaveLength(8);
});

test("the camera starts close, and keeps a chosen zoom as the map grows", () => {
  const scaleOf = (tiles, zoom) => framing(PHONE, row(tiles), { x: 0, y: 0 }, zoom).scale;
  expect(scaleOf(1, "auto")).toBeGreaterThan(1.2);
  expect(scaleOf(9, "auto")).toBeLessThan(1);
  expect([scaleOf(1, 0.5), scaleOf(9, 1.5)]).toEqual([0.5, 1.5]);
  expect(scaleOf(9, "whole") * 900).toBeLessThan(PHONE.width);
});

test("on a map that does not fit, the explorer's neighbours stay in sight", () => {
  const { x, scale } = framing(PHONE, row(20), { x: 19, y: 0 }, "auto");
  expect(x + PHONE.width / 2 / scale).toBeGreaterThan(2050);
});

test("the explorer is glad of a find, unless it is the end", () => {
  const view = { phase: "moving", air: air(300) };
  expect(reactionTo([event("walked")], view).mood).toBeUndefined();
  expect(reactionTo([event("found_item")], view).mood).toBe("happy");
  expect(reactionTo([event("found_item"), event("ending.out_of_air")], view).mood).toBe("sad");
});

test.each([
  ["reached_ship", 2, [], { kind: "won", count: 2 }],
  ["out_of_air", 1, [event("found_ship")], { kind: "artifacts", count: 1 }],
  ["out_of_time", 0, [event("found_ship")], { kind: "ship" }],
  [
    "out_of_air",
    0,
    ["gale", "ares", "gale"].map((id) => event("found_tile", id)),
    { kind: "places", count: 1 },
  ],
  [undefined, 0, [], { kind: "landed" }],
])("the kind word after %s with %i artifacts is true", (reason, artifacts, story, feat) => {
  const table = { outcome: reason && { reason }, view: { artifacts } };
  expect(featOf(table, [event("landed", "ares"), ...story])).toMatchObject(feat);
});

test("a spoken choice has only its first gain, and all of its price", () => {
  const term = (tone, key) => ({ tone, words: { key, params: {} } });
  const terms = [
    term("gain", "effect.draw_item"),
    term("gain", "effect.free_turn"),
    term("idle", "term.no_room"),
    term("danger", "term.lose_only_artifact"),
  ];
  expect(briefly({ ability: { name: "Jets" }, terms })).toBe(
    "Jets: Find an item, Lose your only artifact!",
  );
  expect(briefly({ terms: [term("idle", "effect.nothing")] })).toBe("No thanks: Nothing happens");
});
