import { catalogue } from "../../kit/words";
import en from "./en.json";

export const t = catalogue(en);

/** A game that is still open is never called won or lost. */
export function percent(chance: number): number {
  const isSettled = chance === 0 || chance === 1;
  return isSettled ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}
