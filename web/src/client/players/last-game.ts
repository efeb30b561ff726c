/** A grown-up's "last game". After it the shelf sleeps, until it is woken or the morning comes. */

import { remembered } from "../../kit/storage";

const MORNING_HOUR = 5;

const state = remembered<{ stage: "announced" | "over"; untilMs: number } | null>(
  "last-game",
  null,
);

export function lastGameStage(): "announced" | "over" | null {
  return state.value && Date.now() < state.value.untilMs ? state.value.stage : null;
}

export function setLastGameStage(stage: ReturnType<typeof lastGameStage>): void {
  const morning = new Date();
  if (morning.getHours() >= MORNING_HOUR) morning.setDate(morning.getDate() + 1);
  state.value = stage && { stage, untilMs: morning.setHours(MORNING_HOUR, 0, 0, 0) };
}
