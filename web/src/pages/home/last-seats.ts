import { RefusalError } from "../../client/connection";
import type { ShelfGame } from "../../client/generated/wire";
import { keys } from "../../client/keys";
import { changePlayer, players } from "../../client/players/store";
import { lookAtTable, shelfGames } from "../../client/requests";
import { savedCodes } from "../../client/saved-tables";
import { read, write } from "../../kit/storage";
import type { Draft } from "./drafts";

/** The seats of the last game, which the next set-up starts from. */
const LAST_SEATS = "crew";
const IS_CHECKED = "crew-is-checked";
const TABLES_TO_CHECK = 20;

export function lastSeats(): Draft[] {
  return read<Draft[]>(LAST_SEATS) ?? [];
}

/** A lesson's names stay on the server alone, where deleting a child reaches them. */
export function rememberSeats(game: ShelfGame, drafts: Draft[]): void {
  write(LAST_SEATS, game.supervised ? drafts.map(unnamed) : drafts);
  write(IS_CHECKED, true);
}

/** For a pupil who is deleted. A player of that name keeps her passport, under her face's name. */
export function forgetName(name: string): void {
  forgetSeatName(name);
  for (const player of players.value) {
    if (isNamed(player, name)) changePlayer(player.id, () => ({ name: "" }));
  }
}

export function forgetSeatName(name: string): void {
  write(
    LAST_SEATS,
    lastSeats().map((draft) => (isNamed(draft, name) ? unnamed(draft) : draft)),
  );
}

function isNamed(who: { name: string }, name: string): boolean {
  return who.name.trim().localeCompare(name, undefined, { sensitivity: "accent" }) === 0;
}

/** Version 0.1 stored a lesson's names too. This takes them out, and leaves a family's. */
export async function migrateLastSeats(): Promise<void> {
  if (read(IS_CHECKED) || keys.value.length === 0) return;
  const games = await shelfGames();
  for (const code of savedCodes().slice(0, TABLES_TO_CHECK)) {
    try {
      const { game, seats } = await lookAtTable(code);
      if (games.find(({ id }) => id === game)?.supervised)
        for (const { name } of seats) forgetSeatName(name);
    } catch (error) {
      if (!(error instanceof RefusalError && [404, 410].includes(error.refusal.status)))
        throw error;
      // It may have been a lesson that was deleted with one of these children.
      write(LAST_SEATS, lastSeats().map(unnamed));
    }
  }
  write(IS_CHECKED, true);
}

function unnamed(draft: Draft): Draft {
  return { ...draft, name: "" };
}
