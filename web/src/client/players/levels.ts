/** Which robot is a player's next rival, and what would make a race between people close. */

import type { ShelfGame } from "../generated/wire";
import { type LocalPlayer, TOP_LEVEL } from "./player";

const PREFIX = "level-";

export function botAt(level: number): string {
  return PREFIX + level;
}

/** Null for a robot that is not on the ladder. */
export function levelOfBot(bot: string | null): number | null {
  return bot?.startsWith(PREFIX) ? Number(bot.slice(PREFIX.length)) : null;
}

/** Whether the server was started with it, as a bot that somebody has made. */
export function isOwnBot(bot: string, game: ShelfGame): boolean {
  return game.own_bots?.includes(bot) ?? false;
}

export function hasLadder(game: ShelfGame): boolean {
  return game.bots.includes(botAt(1));
}

export function levelIn(game: string, player: LocalPlayer | undefined): number {
  return player?.levels[game]?.level ?? 1;
}

/** One step at most. Beating an easier robot, or losing to a harder one, shows nothing. */
export function levelAfter(level: number, rival: number, hasWon: boolean): number {
  if (hasWon) return rival >= level ? Math.min(TOP_LEVEL, level + 1) : level;
  return rival <= level ? Math.max(1, level - 1) : level;
}

/** How many paces slower than the weakest of them each should race. */
export function pacesBehind(game: string, racers: LocalPlayer[]): number[] {
  const strengths = racers.map((racer) => {
    const leads = racers.map(({ id }) => racer.leads[id] ?? 0);
    // A lead counts for both the winner and the loser, so each takes half.
    return levelIn(game, racer) + leads.reduce((sum, lead) => sum + lead) / (racers.length * 2 - 2);
  });
  return strengths.map((strength) => Math.floor((strength - Math.min(...strengths)) / 2));
}
