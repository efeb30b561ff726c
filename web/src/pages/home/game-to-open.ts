import { goHome } from "../../client/router";

let waiting: string | null = null;

/** Goes to the shelf, with this game's set-up open. */
export function goToSetUp(game: string): void {
  waiting = game;
  goHome();
}

export function takeGameToOpen(): string | null {
  const game = waiting;
  waiting = null;
  return game;
}
