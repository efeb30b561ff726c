/** When a game begins with its staged first game. */

import type { ShelfGame } from "../../client/generated/wire";
import { type LocalPlayer, union } from "../../client/players/player";
import { addPlayer, changePlayer, isNewDevice } from "../../client/players/store";
import { startPractice } from "../../client/practice";
import { wantsFollowUp, wantsTutorial } from "../../games/shared/tutorial";
import { type Draft, playerOf } from "./drafts";

/** The first person to play here becomes a player, so that no form comes before her first game. */
export function addFirstPlayer(game: ShelfGame, drafts: Draft[]): void {
  const first = drafts.find(({ kind }) => kind === "here");
  if (!first || !isNewDevice() || (game.supervised && first.name.trim())) return;
  addPlayer({ avatar: first.avatar, name: first.name.trim(), canRead: null });
}

/** The player to be taught: one who is alone with the robots, and new to this game. */
export function learnerAmong(game: ShelfGame, drafts: Draft[]): LocalPlayer | undefined {
  const [person, ...others] = drafts.filter(({ kind }) => kind !== "robot");
  const player = person && others.length === 0 ? playerOf(person, game) : undefined;
  return game.plain || player?.taught.includes(game.id) ? undefined : player;
}

export async function startFirstGame(game: ShelfGame, player?: LocalPlayer): Promise<void> {
  const learner = { avatar: player?.avatar, name: (!game.supervised && player?.name) || null };
  await startPractice({ game: game.id, learner }, player);
  wantsTutorial(game.id).value = false;
  wantsFollowUp(game.id).value = true;
  if (player) changePlayer(player.id, ({ taught }) => ({ taught: union(taught, [game.id]) }));
}
