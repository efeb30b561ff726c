import gameWords from "../../../../src/spacetable/games/sos/messages/en.json";
import type { SosFace, SosMessages } from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { addCatalogue, sayKey } from "../../client/wording";
import { catalogue } from "../../kit/words";
import en from "./en.json";

const CATALOGUE = "games.sos";
addCatalogue(CATALOGUE, gameWords);

export const t = catalogue(en);
export const paramsOf = paramsReader<SosMessages>();

export function alienName(alien: string | undefined): string {
  return alien ? sayKey(CATALOGUE, `alien.${alien}`) : "";
}

export function hazardName(hazard: string): string {
  return sayKey(CATALOGUE, `hazard.${hazard}`);
}

export function faceName({ hazard, steps }: SosFace): string {
  return sayKey(CATALOGUE, `face.${hazard ?? ""}${steps}`);
}

export function pairNames(card: string): { first: string; second: string } {
  return { first: alienName(card[0]), second: alienName(card[1]) };
}
