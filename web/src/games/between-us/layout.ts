/** The trunk winds up through space to the fork, at the origin. Each branch winds up its world. */

import type { Track } from "../../client/generated/wire";
import type { Size } from "../../kit/size";
import { clamp, ORIGIN, type Point } from "../shared/geometry";
import { type Box, boxAround, cornersOf, unitToFit } from "./geometry";
import { branchOf, bySide, SIDES, type Side } from "./sides";

/** The shape of a map. It is kept while blocks are given, so that no other block moves. */
export interface Plan {
  /** The length of each part's straight stretches. */
  runs: Record<Side | "trunk", number>;
  /** From the middle to each branch. */
  inner: number;
  /** How many blocks each world has room for before it must grow. */
  capacities: Record<Side, number>;
}

export interface Layout {
  /** The start, and then the trunk's blocks. */
  trunk: Point[];
  branches: Record<Side, Point[]>;
  /** The ground of each world. */
  lands: Record<Side, Box>;
  bounds: Box;
}

const STEP = 1.1;
const ROW = 1.3;
const RADIUS = ROW / 2;
const BEND = Math.PI * RADIUS;
const SHORTEST_RUN = 0.2;
const SHORT_TRUNK_RUN = 3.6;
const MOST_ROWS = 24;
const SPARE_BLOCKS = 2;
const INNER = { usual: 1.5, narrow: 0.95 };
/** In a room that is narrower than this, the worlds must move closer together. */
const NARROW_ROOM = 8;
const FIRST_ROW = { branch: -0.85, trunk: 1.3 };
/** The ground round a branch. */
const SHORE = 0.68;
/** More ground behind the last row, for a home to stand on. */
const GARDEN = 0.7;
/** What is drawn above and below a world's ground. */
const SKYLINE = 1.15;
const CLIFF = 1.2;
const MARGIN = 0.22;
/** The start is wide enough for four travellers. */
const START = { width: 2.7, height: 1.3 };
/** It lies further along and lower than a block would, so that they hide no other. */
const START_OFFSET = { x: 0.8, y: 0.45 };

/**
 * The plan whose blocks are largest when the whole map is in `room`. With a `leastUnit`, in pixels,
 * the map must fit the room's width at that size, however tall that makes it.
 */
export function planFor(track: Track, room: Size, leastUnit = 0): Plan {
  const inner = room.width < NARROW_ROOM * leastUnit ? INNER.narrow : INNER.usual;
  return bestPlan(track, room, inner, ({ bounds }) => bounds.width * leastUnit);
}

/** For a camera that shows a part at a time, at `unit`: the trunk and each world fit across. */
export function planInParts(track: Track, room: Size, unit: number): Plan {
  return bestPlan(track, room, INNER.usual, ({ trunk, lands }) => {
    const parts = [boxAround(trunk, 0.5), ...Object.values(lands)];
    return unit * Math.max(...parts.map(({ width }) => width));
  });
}

/** First it is as little wider than the room as can be, by `widthOf`, and then as large. */
function bestPlan(
  track: Track,
  room: Size,
  inner: number,
  widthOf: (layout: Layout) => number,
): Plan {
  const scored = plansFor(track, inner).map((plan) => {
    const layout = layOut(track, plan);
    return { plan, excess: Math.max(0, widthOf(layout) - room.width), bounds: layout.bounds };
  });
  return scored.reduce((best, next) => {
    const gain =
      best.excess - next.excess || unitToFit(next.bounds, room) - unitToFit(best.bounds, room);
    return gain > 0 ? next : best;
  }).plan;
}

function plansFor(track: Track, inner: number): Plan[] {
  const capacities = bySide((side) => branchOf(side, track).length + SPARE_BLOCKS);
  return Array.from({ length: MOST_ROWS }, (_, row) => row + 1).flatMap((rows) => {
    const runs = bySide((side) => {
      const length = (capacities[side] - 1) * STEP - RADIUS;
      return Math.max(SHORTEST_RUN, (length + BEND / 2) / rows - BEND);
    });
    const across = runs.shwuuu + runs.gloop + 2 * ROW;
    const trunkRuns = [Math.min(SHORT_TRUNK_RUN, across), across, 2 * across];
    return trunkRuns.map((trunk) => ({ runs: { ...runs, trunk }, inner, capacities }));
  });
}

export function layOut(track: Track, plan: Plan): Layout {
  const trunk = trunkPoints(track.trunk.length, plan);
  const branches = bySide((side) => branchPoints(side, branchOf(side, track).length, plan));
  const lands = bySide((side) => {
    const planned = branchPoints(side, plan.capacities[side], plan);
    const land = boxAround([...branches[side], ...planned], SHORE);
    return { ...land, y: land.y - GARDEN, height: land.height + GARDEN };
  });
  const start = trunk[0] ?? ORIGIN;
  const outlines = [
    boxAround(trunk, 0.5),
    { x: start.x - START.width / 2, y: start.y - START.height / 2, ...START },
    ...SIDES.map((side) => {
      const land = lands[side];
      return { ...land, y: land.y - SKYLINE, height: SKYLINE + land.height + CLIFF };
    }),
  ];
  return { trunk, branches, lands, bounds: boxAround(outlines.flatMap(cornersOf), MARGIN) };
}

/** A side's places by position, from the start to its goal. */
export function pathOf(side: Side, { trunk, branches }: Layout): Point[] {
  return [...trunk, ...branches[side]];
}

function branchPoints(side: Side, count: number, { runs, inner }: Plan): Point[] {
  return Array.from({ length: count }, (_, place) => {
    const { x, y } = winding(place * STEP - RADIUS, runs[side]);
    return { x: (side === "shwuuu" ? -1 : 1) * (inner + RADIUS + x), y: FIRST_ROW.branch - y };
  });
}

function trunkPoints(count: number, { runs }: Plan): Point[] {
  // It is centred under the worlds, as far as it can be while it still passes under the fork.
  const half = runs.trunk / 2;
  const middle = clamp((runs.shwuuu - runs.gloop) / 5, -half, half);
  const fromFork = Array.from({ length: count }, (_, place) => {
    const beyond = place === count - 1 ? START_OFFSET : ORIGIN;
    const { x, y } = winding(half - middle + (place + 0.4) * STEP + beyond.x, runs.trunk);
    return { x: half - middle - x, y: FIRST_ROW.trunk + y + beyond.y };
  });
  return [...fromFork.reverse(), ORIGIN];
}

/** So far along a road that goes to and fro: straight for `run`, and then round a half circle. */
function winding(distance: number, run: number): Point {
  const row = Math.max(0, Math.floor(distance / (run + BEND)));
  const along = distance - row * (run + BEND);
  const angle = Math.max(0, along - run) / RADIUS;
  const x = Math.min(along, run) + RADIUS * Math.sin(angle);
  return { x: row % 2 === 0 ? x : run - x, y: row * ROW + RADIUS * (1 - Math.cos(angle)) };
}
