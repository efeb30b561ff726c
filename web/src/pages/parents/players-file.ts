/** The players as a file of their own, since a server has no backup of what a browser holds. */

import { readPlayer } from "../../client/players/player";
import { mergePlayers, players } from "../../client/players/store";
import { download } from "../../kit/downloads";
import { UserFacingError } from "../../kit/errors";
import { t } from "./words";

const FORMAT = 1;
const LARGEST_BYTES = 1_000_000;
const MOST_PLAYERS = 100;

export function savePlayers(): void {
  const text = JSON.stringify({ format: FORMAT, players: players.value });
  download(new Blob([text], { type: "application/json" }), "spacetable-players.json");
}

/** Gives how many players the file has. */
export async function openPlayers(file: File): Promise<number> {
  const data = file.size > LARGEST_BYTES ? null : await new Response(file).json().catch(() => null);
  const listed = data?.format === FORMAT && Array.isArray(data.players) ? data.players : [];
  const found = (listed as unknown[]).flatMap((entry) => readPlayer(entry) ?? []);
  if (found.length === 0 || found.length > MOST_PLAYERS)
    throw new UserFacingError(t("file.no_players"));
  mergePlayers(found);
  return found.length;
}
