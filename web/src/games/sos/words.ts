import gameWords from "../../../../src/spacetable/games/sos/messages/en.json";
import type { SosFace } from "../../generated/wire";
import { catalogue } from "../../kit/words";
import en from "./en.json";

export const t = catalogue(en);

// The story calls the pieces by these names, so its catalogue is the one source for them.
const names: Record<string, string> = gameWords;

export function alienName(alien: string | undefined): string {
  return names[`alien.${alien}`] ?? "";
}

export function hazardName(hazard: string): string {
  return names[`hazard.${hazard}`] ?? "";
}

export function faceName({ hazard, steps }: SosFace): string {
  return names[`face.${hazard ?? ""}${steps}`] ?? "";
}

export function pairNames(card: string): { first: string; second: string } {
  return { first: alienName(card[0]), second: alienName(card[1]) };
}
