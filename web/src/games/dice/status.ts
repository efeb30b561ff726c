import { isFinished, type Table } from "../../client/table";
import { isOffered } from "../shared/offers";
import type { DiceGame, DiceView } from "./game";
import { t } from "./words";

export function statusOf<View extends DiceView>(table: Table<View>, game: DiceGame<View>): string {
  if (isFinished(table)) return t("status.over");
  return game.status(table) ?? betweenRounds(table);
}

export function betweenRounds({ offers }: Table<unknown>): string {
  return t(isOffered(offers, "start") ? "status.start" : "status.wait");
}
