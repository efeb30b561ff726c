import type { ShelfGame, Update } from "../../client/generated/wire";
import type { LiveTable } from "../../client/live-table";
import type { GameModule } from "../../games/shared/game";

/** What every part of a table's page is given. */
export interface AtTable {
  live: LiveTable;
  update: Update;
  game: ShelfGame;
  module: GameModule<unknown>;
  /** Connects anew, with the token that this browser has just been given. */
  onAdmitted(): void;
}
