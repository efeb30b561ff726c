/** A move, cut into the moments in which it is shown. */

import type { BetweenUsView, Sentence } from "../../client/generated/wire";
import { TUMBLE_MS } from "../../kit/Die";
import { symbolsOf, travellerOf } from "./sides";
import { paramsOf } from "./words";

const LASTS_MS = {
  roll: TUMBLE_MS,
  double: 400,
  set_off: 200,
  hop: 300,
  too_far: 400,
  fly_back: 600,
  oops: 450,
  sorry: 450,
  slip: 110,
  wind_up: 650,
  push: 170,
  give: 330,
  rest: 400,
  home: 900,
};
/** A long walk hurries, to take no more than this. */
const WALK_MS = 2400;

export type Kind = keyof typeof LASTS_MS;

/** A walk as it is counted. */
export interface Count {
  start: number;
  /** The hops from `start` to the goal. */
  needed: number;
  /** Where each hop ends. */
  stops: number[];
  done: number;
}

export interface Moment {
  kind: Kind;
  lastsMs: number;
  /** How things stand when it is over. */
  view: BetweenUsView;
  mover: number;
  count?: Count;
  /** The event that it shows. */
  event: Sentence;
}

type Walk = NonNullable<ReturnType<typeof walkOf>>;
type Hop = Pick<Moment, "kind" | "lastsMs" | "count"> & { at: number };

export function walkOf(event: Sentence | undefined) {
  const walk = paramsOf(event, "walked", "overshot.wrap", "overshot.stop");
  if (!walk) return undefined;
  const hops = event?.key === "overshot.stop" ? walk.needed + 1 : walk.steps;
  const stops = Array.from({ length: hops }, (_, hop) => (walk.start + hop + 1) % (walk.goal + 1));
  return { ...walk, stops };
}

/** `view` is how things stand after `events`. */
export function momentsOf(view: BetweenUsView, events: Sentence[]): Moment[] {
  const walk = events.map(walkOf).find(Boolean);
  const push = events.map((event) => paramsOf(event, "pushed", "pushed_in_vain")).find(Boolean);
  const roll = paramsOf(events[0], "rolled", "rolled_double", "rolled_zeros");
  const active = (walk ?? push ?? roll)?.seat;
  if (active === undefined) return [];
  const mover = push?.mover ?? active;
  const last = travellerOf(view, mover);
  let position = (walk ?? push)?.start ?? last.position;
  let toGive = walk ? walk.goal - last.position - last.needed : 0;

  const moments: Moment[] = [];
  for (const event of events) {
    const add = (kind: Kind, more?: Partial<Moment>): void => {
      const shown = { ...earlier(view, mover, position, toGive), active };
      moments.push({ kind, lastsMs: LASTS_MS[kind], view: shown, mover, event, ...more });
    };
    const goBack = (kind: Kind): void => {
      while (position > last.position) {
        position -= 1;
        add(kind);
      }
    };
    const [verb, symbol = ""] = event.key.split(".");
    if (verb?.startsWith("rolled")) add("roll");
    if (verb === "rolled_double") add("double");
    if (walk && walkOf(event)) {
      if (!roll) add("set_off");
      for (const { kind, at, ...more } of hopsOf(walk)) {
        position = at;
        add(kind, more);
      }
    }
    if (verb === "slipped" || verb === "gave") add(symbol.startsWith("oops") ? "oops" : "sorry");
    if (verb === "slipped") goBack("slip");
    while (verb === "gave" && toGive > 0) {
      toGive -= 1;
      add("give");
    }
    if (verb?.startsWith("pushed")) {
      add("wind_up");
      goBack("push");
    }
    if (verb === "won") add("home");
  }
  const final = moments.at(-1);
  const needsRest = final && final.kind !== "home" && (walk || push);
  return needsRest ? [...moments, { ...final, kind: "rest", lastsMs: LASTS_MS.rest }] : moments;
}

function hopsOf(walk: Walk): Hop[] {
  const { start, needed, stops, goal } = walk;
  const hopMs = Math.min(LASTS_MS.hop, WALK_MS / stops.length);
  return stops.flatMap((at, before): Hop | Hop[] => {
    const count = { start, needed, stops, done: before + 1 };
    // On a very short track a walk goes round many times, and only the first is dwelt on.
    if (before !== needed) return { kind: "hop", lastsMs: hopMs, at, count };
    return [
      { kind: "too_far", lastsMs: LASTS_MS.too_far, at: goal, count: { ...count, done: before } },
      { kind: "fly_back", lastsMs: LASTS_MS.fly_back, at, count },
    ];
  });
}

/** With `mover` at `position`, and so many blocks still to be given by its side. */
function earlier(view: BetweenUsView, mover: number, at: number, toGive: number): BetweenUsView {
  const { trunk, left, right } = view.track;
  const chain = [...left, ...[...right].reverse()];
  const split = left.length + (travellerOf(view, mover).side === "shwuuu" ? toGive : -toGive);
  const track = {
    trunk,
    left: chain.slice(0, split).join(""),
    right: chain.slice(split).reverse().join(""),
  };
  const travellers = view.travellers.map((traveller, seat) => {
    const position = seat === mover ? at : traveller.position;
    const goal = symbolsOf(traveller.side, track).length - 1;
    return { ...traveller, position, needed: goal - position };
  });
  return { ...view, track, travellers, choosing: false };
}

export function durationMs(moments: Moment[]): number {
  return moments.reduce((sum, { lastsMs }) => sum + lastsMs, 0);
}
