/** Opening a first game or a puzzle. */

import { callOnce } from "./connection";
import type { NewPractice } from "./generated/wire";
import type { LocalPlayer } from "./players/player";
import { goToTable } from "./router";
import { noteAboutTable, saveToken } from "./saved-tables";

export async function startPractice(
  request: Omit<NewPractice, "id">,
  player: LocalPlayer | undefined,
  how?: "replaceState",
): Promise<void> {
  const { code, token } = await callOnce("POST /api/practice", (id) => ({
    body: { ...request, id },
  }));
  saveToken(code, token);
  noteAboutTable(code, { isPractice: true, players: player && { [player.avatar]: player.id } });
  goToTable(code, how);
}

export function startPuzzle(
  game: string,
  puzzle: number,
  player: LocalPlayer | undefined,
  how?: "replaceState",
): Promise<void> {
  const learner = { avatar: player?.avatar, name: player?.name || null };
  return startPractice({ game, puzzle, learner }, player, how);
}

/** The first that she has not solved, or else the last. */
export function nextPuzzle(player: LocalPlayer | undefined, count: number): number {
  let number = 1;
  while (number < count && player?.puzzles.includes(number)) number++;
  return number;
}
