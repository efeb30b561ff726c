/** The trunk winds up through space to the fork, at the origin. Each branch winds up its world. */

import type { Track } from "../../client/generated/wire";
import {
  type Box,
  boxAround,
  cornersOf,
  ORIGIN,
  type Point,
  type Size,
  unitToFit,
} from "./geometry";
import { branchOf, bySide, SIDES, type Side } from "./sides";

/** The shape of a map. It is kept while blocks are given, so that no other block moves. */
export interface Plan {
  /** The length of each part's straight stretches. */
  runs: Record<Side | "trunk", number>;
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
const FIRST_ROW = { branch: -0.85, trunk: 1.05 };
/** The ground round a branch. */
const SHORE = 0.72;
/** What is drawn above and below a world's ground. */
const SKYLINE = 1.35;
const CLIFF = 1.2;
/** The start is wide enough for four travellers. */
const START = { width: 2.7, height: 1.5 };

/**
 * The plan whose blocks are largest when the whole map is in `room`. With a `leastUnit`, in pixels,
 * the map must fit the room's width at that size, however tall that makes it.
 */
export function planFor(track: Track, room: Size, leastUnit = 0): Plan {
  const scored = plansFor(track).map((plan) => {
    const { bounds } = layOut(track, plan);
    return { plan, excess: Math.max(0, bounds.width * leastUnit - room.width), bounds };
  });
  return scored.reduce((best, next) => {
    const gain =
      best.excess - next.excess || unitToFit(next.bounds, room) - unitToFit(best.bounds, room);
    return gain > 0 ? next : best;
  }).plan;
}

function plansFor(track: Track): Plan[] {
  const capacities = bySide((side) => branchOf(side, track).length + SPARE_BLOCKS);
  return Array.from({ length: MOST_ROWS }, (_, row) => row + 1).flatMap((rows) => {
    const runs = bySide((side) => {
      const length = (capacities[side] - 1) * STEP - RADIUS;
      return Math.max(SHORTEST_RUN, (length + BEND / 2) / rows - BEND);
    });
    const across = runs.shwuuu + runs.gloop + 2 * ROW;
    const trunkRuns = [Math.min(SHORT_TRUNK_RUN, across), across, 2 * across];
    return trunkRuns.map((trunk) => ({ runs: { ...runs, trunk }, capacities }));
  });
}

export function layOut(track: Track, plan: Plan): Layout {
  const trunk = trunkPoints(track.trunk.length, plan);
  const branches = bySide((side) => branchPoints(side, branchOf(side, track).length, plan));
  const lands = bySide((side) =>
    boxAround([...branches[side], ...branchPoints(side, plan.capacities[side], plan)], SHORE),
  );
  const start = trunk[0] ?? ORIGIN;
  const outlines = [
    boxAround(trunk, 0.6),
    { x: start.x - START.width / 2, y: start.y - START.height / 2, ...START },
    ...SIDES.map((side) => {
      const land = lands[side];
      return { ...land, y: land.y - SKYLINE, height: SKYLINE + land.height + CLIFF };
    }),
  ];
  return { trunk, branches, lands, bounds: boxAround(outlines.flatMap(cornersOf), 0.08) };
}

/** A side's places by position, from the start to its goal. */
export function pathOf(side: Side, { trunk, branches }: Layout): Point[] {
  return [...trunk, ...branches[side]];
}

function branchPoints(side: Side, count: number, { runs }: Plan): Point[] {
  // Wide worlds can afford more space between them.
  const inner = Math.min(1.55, 0.9 + (runs.shwuuu + runs.gloop) / 8);
  return Array.from({ length: count }, (_, place) => {
    const { x, y } = winding(place * STEP - RADIUS, runs[side]);
    return { x: (side === "shwuuu" ? -1 : 1) * (inner + RADIUS + x), y: FIRST_ROW.branch - y };
  });
}

function trunkPoints(count: number, { runs }: Plan): Point[] {
  // It is centred under the worlds, as far as it can be while it still passes under the fork.
  const half = runs.trunk / 2;
  const middle = Math.max(-half, Math.min(half, (runs.shwuuu - runs.gloop) / 2));
  const fromFork = Array.from({ length: count }, (_, place) => {
    // The start is larger than a block, and so lies further on.
    const steps = place + (place === count - 1 ? 0.9 : 0.4);
    const { x, y } = winding(half - middle + steps * STEP, runs.trunk);
    return { x: half - middle - x, y: FIRST_ROW.trunk + y };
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
