import gameWords from "../../../../src/spacetable/games/mars/messages/en.json";
import type { MarsEffect, MarsMessages, SeatOffer } from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { addCatalogue, sayKey } from "../../client/wording";
import { catalogue } from "../../kit/words";
import en from "./en.json";

const CATALOGUE = "games.mars";
addCatalogue(CATALOGUE, gameWords);

export const t = catalogue(en);
export const paramsOf = paramsReader<MarsMessages>();

/** Every offer says what it does to the air, in the parameters that this one has. */
export function priceOf(offer: SeatOffer): MarsMessages["offer.stop"] {
  return offer.params as MarsMessages["offer.stop"];
}

export const HOUR = 60;

const FRACTIONS: Record<number, string> = { 10: "⅙", 20: "⅓", 30: "½", 40: "⅔", 50: "⅚" };

export function sideName(side: string): string {
  return sayKey(CATALOGUE, `side.${side}`);
}

export function effectText(effect: MarsEffect | undefined): string {
  if (!effect) return sayKey(CATALOGUE, "effect.nothing");
  return sayKey(CATALOGUE, `effect.${effect.kind}`, {
    hours: effect.hours,
    ability: effect.ability,
  });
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
