import { useEffect } from "preact/hooks";
import type { EmotionsView, Sentence } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { TUMBLE_MS } from "../../../kit/Die";
import { isStill } from "../../../kit/motion";
import { useUntilNextMove } from "../../shared/moves";
import { paramsOf } from "../words";

/** From one square to the next, or through a black hole. Times run from the roll. */
export interface Step {
  kind: "rolled" | "boosted" | "swallowed" | "flew_home";
  from: number;
  to: number;
  startMs: number;
  endMs: number;
}

/** A rolled step is slow enough to count aloud. */
const STEP_MS = { rolled: 540, boosted: 380, swallowed: 2000, flew_home: 380 };
/** A ship that is called home from afar flies faster, so that it takes no longer than this. */
const LONGEST_WAY_HOME_MS = 3000;
/** A route shorter than this has its squares further apart, so each step takes longer. */
const CLOSELY_SET_SQUARES = 14;
/** Taking off and landing are as long as this many steps. */
const PLANET_STEP = 2;
/** How long the ship is left to be seen on its new square, before the card comes. */
const LINGER_MS = 1200;

export function startsFlight({ key }: Sentence): boolean {
  return key === "rolled" || key === "flew_home";
}

/** The steps that these events take a ship, if they tell of a flight. */
export function stepsOf(events: Sentence[], earth: number): Step[] {
  const steps: Step[] = [];
  const stretch = Math.max(1, CLOSELY_SET_SQUARES / earth);
  let [at, startMs] = [0, TUMBLE_MS];
  const add = (kind: Step["kind"], to: number, mostMs = Number.POSITIVE_INFINITY): void => {
    const length = Math.max(stretch, at === 0 || to === earth ? PLANET_STEP : 1);
    const endMs = startMs + Math.min(mostMs, STEP_MS[kind] * (kind === "swallowed" ? 1 : length));
    steps.push({ kind, from: at, to, startMs, endMs });
    [at, startMs] = [to, endMs];
  };
  for (const event of events) {
    const [roll, fall] = [paramsOf(event, "rolled"), paramsOf(event, "swallowed")];
    if (roll) at = roll.start;
    if (fall) add("swallowed", fall.square);
    const end = (roll ?? paramsOf(event, "boosted"))?.square ?? 0;
    while (at < end) add(roll ? "rolled" : "boosted", at + 1);
    const call = paramsOf(event, "flew_home");
    if (!call) continue;
    at = Number(call.start);
    const mostMs = LONGEST_WAY_HOME_MS / (earth - at);
    while (at < earth) add("flew_home", at + 1, mostMs);
  }
  return steps;
}

/** Whether the route is still shown for a flight, and a way to cut that short. */
export function useFlight(table: Table<EmotionsView>): [boolean, () => void] {
  const [hasLanded, setLanded] = useUntilNextMove(table, false);
  const last = stepsOf(table.events, table.view.route.earth).at(-1);
  useEffect(() => {
    if (!last) return;
    const timer = setTimeout(
      () => setLanded(true),
      (isStill() ? TUMBLE_MS : last.endMs) + LINGER_MS,
    );
    return () => clearTimeout(timer);
  }, [table.seq]);
  return [last !== undefined && !hasLanded, () => setLanded(true)];
}
