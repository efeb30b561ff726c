import type { ShelfGame, Update } from "../../client/generated/wire";
import type { LiveTable } from "../../client/live-table";
import type { Role } from "../../client/table";
import type { GameModule, ScreenProps } from "../../games/shared/game";

/** What every part of a table's page is given. */
export interface AtTable {
  live: LiveTable;
  update: Update;
  game: ShelfGame;
  module: GameModule<unknown>;
  /** Connects anew, with the token that this browser has just been given. */
  onAdmitted(): void;
}

export type DialogName = "menu" | "how" | "story" | "share" | "seats" | "language" | "end" | Role;

/** What the dialogs over a game in play are given. They act as its screen does. */
export interface WithControls extends AtTable, Pick<ScreenProps<unknown>, "act" | "dismiss"> {
  show(dialog: DialogName | null): void;
}
