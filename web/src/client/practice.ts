/** Opening a first game or a puzzle. */

import { callOnce } from "./connection";
import { enterTable } from "./enter-table";
import type { NewPractice } from "./generated/wire";
import type { LocalPlayer } from "./players/player";

export async function startPractice(
  request: Omit<NewPractice, "id">,
  player: LocalPlayer | undefined,
): Promise<void> {
  const created = await callOnce("POST /api/practice", (id) => ({
    body: { ...request, id },
  }));
  enterTable(created, { isPractice: true, players: player && { [player.avatar]: player.id } });
}

export function startPuzzle(
  game: string,
  puzzle: number,
  player: LocalPlayer | undefined,
): Promise<void> {
  const learner = { avatar: player?.avatar, name: player?.name || null };
  return startPractice({ game, puzzle, learner }, player);
}

/** The first that she has not solved, or else the last. */
export function nextPuzzle(player: LocalPlayer | undefined, count: number): number {
  let number = 1;
  while (number < count && player?.puzzles.includes(number)) number++;
  return number;
}
