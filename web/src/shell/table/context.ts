import type { ShelfGame, Update } from "../../generated/wire";
import type { GameModule } from "../../kit/game";
import type { LiveTable } from "./live";

/** What every part of a table's page is given. */
export interface AtTable {
  live: LiveTable;
  update: Update;
  game: ShelfGame;
  module: GameModule<unknown>;
}

export function isHost(update: Update): boolean {
  return update.you.roles.includes("host");
}

export function isSpectator(update: Update): boolean {
  return update.you.seats.length === 0 && update.you.roles.length === 0;
}

export function isFinished(update: Update): boolean {
  return update.status === "over" || update.status === "ended";
}
