import type { MarsAir, MarsItem, MarsView, MarsWeight } from "../../client/generated/wire";
import { isAt } from "./sides";

/** In minutes. An hour of air is also one weight. */
export const HOUR = 60;
const LOW_STEPS = 2;

/** The steps that the air allows, after a change of so many minutes. Each is drawn as a bubble. */
export function stepsOf(air: MarsAir, change = 0): number {
  return Math.max(0, Math.floor((air.minutes + change - air.least_minutes) / air.step_minutes));
}

export function isLow(air: MarsAir): boolean {
  return stepsOf(air) <= LOW_STEPS;
}

/** Items have whole weights, so room for less than one is no room. */
export function blocksOf(weight: MarsWeight): { load: number; limit: number } {
  return { load: weight.load_minutes / HOUR, limit: Math.floor(weight.limit_minutes / HOUR) };
}

export function itemsUnderfoot(view: MarsView): MarsItem[] {
  return view.tiles.find((tile) => isAt(tile, view))?.items ?? [];
}
