import botWords from "../../../../src/spacetable/bots/messages/en.json";
import tableWords from "../../../../src/spacetable/table/messages/en.json";
import type { ShelfGame } from "../../client/generated/wire";
import { isOwnBot, levelOfBot } from "../../client/players/levels";
import type { Animal } from "../../kit/Avatar";
import { catalogue } from "../../kit/words";
import en from "./en.json";

export const t = catalogue(en);

// The server gives these names to seats, so its catalogues are the one source for them.
const animalNames: Record<string, string> = tableWords;
const botNames: Record<string, string> = botWords;

export function animalName(animal: Animal): string {
  return animalNames[`avatar.${animal}`] ?? animal;
}

export function botName(level: string, game?: ShelfGame): string {
  return game?.plain?.bot_names[level] ?? botNames[`bot.${level}`] ?? level;
}

export function botStrength(level: string, game: ShelfGame): string {
  if (isOwnBot(level, game)) return t("strength.own");
  const [words, number]: [Record<string, string>, number | null] = [en, levelOfBot(level)];
  return number ? t("strength.level", { level: number }) : (words[`strength.${level}`] ?? level);
}

/** What a robot on the ladder says when it meets a child, and after a game. The others are quiet. */
export function botSaying(bot: string | null, when: "hello" | "won" | "lost"): string {
  const level = levelOfBot(bot);
  return level ? t(`robot.${level as 1}.${when}`) : "";
}

export function playerName({ name, avatar }: { name: string; avatar: Animal }): string {
  return name.trim() || animalName(avatar);
}
