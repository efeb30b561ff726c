import { useEffect } from "preact/hooks";
import type { Sentence } from "../../client/generated/wire";
import { TUMBLE_MS } from "../../kit/Die";
import { isStill } from "../../kit/motion";
import { useUntilNextMove } from "../shared/moves";
import { paramsOf } from "./words";

const HOP_MS = 130;
/** Time to notice a symbol before it acts, or the goal before one is flung off it. */
const BEAT_MS = 450;

/** What one commit looks like: who goes over which positions, and when. */
export interface Journey {
  mover: number;
  stops: { position: number; atMs: number }[];
  /** When blocks are given, if any are. */
  givingAtMs?: number;
}

export function journeyOf(events: Sentence[]): Journey {
  const journey: Journey = { mover: -1, stops: [] };
  let atMs = events.some(({ key }) => key.startsWith("rolled")) ? TUMBLE_MS : 0;
  const reach = (position: number, afterMs: number): void => {
    atMs += afterMs;
    journey.stops.push({ position, atMs });
  };
  for (const event of events) {
    const { key } = event;
    if (key.startsWith("gave")) journey.givingAtMs = atMs + BEAT_MS;
    const walk = paramsOf(event, "walked", "overshot.wrap", "overshot.stop");
    const move = walk ?? paramsOf(event, "slipped.oops", "slipped.sorry", "pushed");
    if (!move) continue;
    const { start, end } = move;
    journey.mover = move.mover;
    reach(start, key.startsWith("slipped") ? BEAT_MS : 0);
    if (!walk) {
      for (let at = start - 1; at >= end; at -= 1) reach(at, HOP_MS);
      continue;
    }
    const places = walk.goal + 1;
    const steps = key === "overshot.stop" ? places - start : walk.steps;
    for (let step = 1; step <= steps; step += 1) {
      const position = (start + step) % places;
      reach(position, position === 0 ? 2 * BEAT_MS : HOP_MS);
    }
  }
  return journey;
}

/** Whether the latest commit is still being acted out, and a way to cut that short. */
export function useJourney(table: { seq: number; events: Sentence[] }): [boolean, () => void] {
  const [isOver, setOver] = useUntilNextMove(table, false);
  const lastsMs = isStill() ? 0 : (journeyOf(table.events).stops.at(-1)?.atMs ?? 0);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), lastsMs);
    return () => clearTimeout(timer);
  }, [table.seq]);
  const finish = (): void => {
    for (const animation of document.getAnimations()) {
      if (!(animation instanceof CSSAnimation)) animation.finish();
    }
    setOver(true);
  };
  return [lastsMs > 0 && !isOver, finish];
}
