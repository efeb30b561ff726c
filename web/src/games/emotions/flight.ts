import { useEffect } from "preact/hooks";
import type { Sentence } from "../../client/generated/wire";
import { TUMBLE_MS } from "../../kit/Die";
import { isStill } from "../../kit/motion";
import { useUntilNextMove } from "../shared/moves";
import { paramsOf } from "./words";

export const HOP_MS = 330;
/** How long the ship is left to be seen on its new square, before the card comes. */
const LINGER_MS = 1400;

/** The squares that a roll takes a ship over, from the one that it starts on. */
export function flightPath(events: Sentence[]): number[] {
  const path: number[] = [];
  for (const event of events) {
    const [roll, fall] = [paramsOf(event, "rolled"), paramsOf(event, "swallowed")];
    if (roll) path.push(roll.start);
    if (fall) path.push(fall.square);
    const end = (roll ?? paramsOf(event, "boosted"))?.square ?? -1;
    for (let at = (path.at(-1) ?? 0) + 1; at <= end; at += 1) path.push(at);
  }
  return path;
}

/** Whether the route is still shown after a roll, and a way to cut that short. */
export function useFlight(table: { seq: number; events: Sentence[] }): [boolean, () => void] {
  const [hasLanded, setLanded] = useUntilNextMove(table, false);
  const hops = flightPath(table.events).length - 1;
  useEffect(() => {
    if (hops < 0) return;
    const flyingMs = isStill() ? TUMBLE_MS : TUMBLE_MS + hops * HOP_MS;
    const timer = setTimeout(() => setLanded(true), flyingMs + LINGER_MS);
    return () => clearTimeout(timer);
  }, [table.seq]);
  return [hops >= 0 && !hasLanded, () => setLanded(true)];
}
