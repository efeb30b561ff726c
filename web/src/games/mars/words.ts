import gameWords from "../../../../src/spacetable/games/mars/messages/en.json";
import type { MarsEffect } from "../../generated/wire";
import { catalogue } from "../../kit/words";
import en from "./en.json";

export const t = catalogue(en);

// The terminal uses these words too, so the game's catalogue is the one source for them.
const fromGame = catalogue<string>(gameWords);

export const HOUR = 60;

const FRACTIONS: Record<number, string> = { 10: "⅙", 20: "⅓", 30: "½", 40: "⅔", 50: "⅚" };

export function sideName(side: string): string {
  return fromGame(`side.${side}`);
}

export function effectText(effect: MarsEffect | undefined): string {
  if (!effect) return fromGame("effect.nothing");
  return fromGame(`effect.${effect.kind}`, { hours: effect.hours, ability: effect.ability });
}

/** A weight that is reckoned in minutes of air, such as "5½". */
export function weightText(minutes: number): string {
  const [whole, part] = [Math.floor(minutes / HOUR), FRACTIONS[minutes % HOUR] ?? ""];
  return whole === 0 && part ? part : `${whole}${part}`;
}

export function changeText(change: number): string {
  if (change === 0) return t("cost.free");
  const [hours, minutes] = [Math.floor(Math.abs(change) / HOUR), Math.abs(change) % HOUR];
  const form = hours === 0 ? "minutes" : minutes === 0 ? "hours" : "both";
  return t(`cost.${form}`, { sign: change > 0 ? "+" : "−", hours, minutes });
}
