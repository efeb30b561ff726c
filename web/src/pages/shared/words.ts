import botWords from "../../../../src/spacetable/bots/messages/en.json";
import tableWords from "../../../../src/spacetable/table/messages/en.json";
import type { Animal } from "../../kit/Avatar";
import { catalogue } from "../../kit/words";
import en from "./en.json";

export const t = catalogue(en);

// The server gives these names to seats, so its catalogues are the one source for them.
const seatNames: Record<string, string> = { ...tableWords, ...botWords };

export const ANIMALS = Object.keys(seatNames).flatMap((key) =>
  key.startsWith("avatar.") ? [key.slice("avatar.".length) as Animal] : [],
);

export function animalName(animal: Animal): string {
  return seatNames[`avatar.${animal}`] ?? animal;
}

export function botName(level: string): string {
  return seatNames[`bot.${level}`] ?? level;
}

export function botStrength(level: string): string {
  const words: Record<string, string> = en;
  return words[`strength.${level}`] ?? level;
}
