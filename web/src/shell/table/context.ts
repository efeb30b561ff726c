import type { ShelfGame, Update } from "../../generated/wire";
import type { GameModule } from "../../kit/game";
import type { LiveTable } from "./live";

/** What every part of a table's page is given. */
export interface AtTable {
  live: LiveTable;
  update: Update;
  game: ShelfGame;
  module: GameModule<unknown>;
  /** Connects anew, with the token that this browser has just been given. */
  onAdmitted(): void;
}

export function isHost(update: Update): boolean {
  return update.you.roles.includes("host");
}

/** The host, or the grown-up who looks after the players. */
export function isInCharge(update: Update): boolean {
  return isHost(update) || update.you.roles.includes("grown_up");
}

export function holdsEveryPerson({ seats, you }: Update): boolean {
  return you.seats.length > 0 && seats.every(({ bot }, seat) => bot || you.seats.includes(seat));
}

/** Whoever holds every person's seat keeps nobody else waiting. */
export function mayPause(update: Update, game: ShelfGame): boolean {
  return isInCharge(update) || (holdsEveryPerson(update) && !game.supervised);
}

export function isSpectator(update: Update): boolean {
  return update.you.seats.length === 0 && update.you.roles.length === 0;
}

export function isFinished(update: Update): boolean {
  return update.status === "over" || update.status === "ended";
}

export function mayHaveRecord(update: Update, game: ShelfGame): boolean {
  return !game.supervised || isInCharge(update);
}
