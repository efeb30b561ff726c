import gameWords from "../../../../src/spacetable/games/mars/messages/en.json";
import type {
  MarsEffect,
  MarsMessages,
  MarsOutcome,
  MarsTerm,
  SeatOffer,
} from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { addCatalogue, sayKey, translateParams } from "../../client/wording";
import { catalogue } from "../../kit/words";
import { cardText } from "./card-text";
import en from "./en.json";
import { HOUR } from "./supplies";

const CATALOGUE = "games.mars";
addCatalogue(CATALOGUE, gameWords);
translateParams(CATALOGUE, (params) =>
  Object.fromEntries(Object.entries(params).map(([field, value]) => [field, withCardText(value)])),
);

function withCardText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withCardText);
  return typeof value === "string" ? cardText(value) : value;
}

export const t = catalogue(en);
export const paramsOf = paramsReader<MarsMessages>();

/** Every offer says what it does to the air, in the parameters that this one has. */
export function priceOf(offer: SeatOffer): MarsMessages["offer.stop"] {
  return offer.params as MarsMessages["offer.stop"];
}

export function sideName(side: string): string {
  return sayKey(CATALOGUE, `side.${side}`);
}

export function effectText(effect: MarsEffect | undefined): string {
  if (!effect) return sayKey(CATALOGUE, "effect.nothing");
  return sayKey(CATALOGUE, `effect.${effect.kind}`, {
    minutes: effect.hours * HOUR,
    ability: effect.ability,
  });
}

export function termText({ words }: MarsTerm): string {
  return sayKey(CATALOGUE, words.key, words.params as object);
}

/** What an outcome is called while there are others to choose from. */
export function outcomeName({ ability, source }: MarsOutcome): string {
  const name = source ?? ability?.name;
  return name ? cardText(name) : t("do.decline");
}
