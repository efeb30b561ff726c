/** The ladder's robots, after a game. */

import type { Update } from "../../client/generated/wire";
import { botAt, levelIn } from "../../client/players/levels";
import { rivalLevel, seatedPlayers } from "../../client/players/results";
import { isHost } from "../../client/table";
import { botSaying } from "../shared/words";

/** The robot at her level, if that is one step from the one that she has just played. */
export function nextRival(update: Update): string | null {
  const [seated] = seatedPlayers(update);
  const met = rivalLevel(update);
  if (!seated || met === null || !update.outcome || update.rematch || !isHost(update)) return null;
  const level = levelIn(update.game, seated.player);
  return Math.abs(level - met) === 1 ? botAt(level) : null;
}

/** From a robot that has won, or else from the first. */
export function rivalsWord({ seats, outcome }: Update): { bot: string; text: string } | null {
  const winners = outcome?.winners.map((seat) => seats[seat]) ?? [];
  const robot = [...winners, ...seats].find((seat) => seat?.bot && !seat.avatar);
  if (!robot?.bot || winners.length !== 1) return null;
  const text = botSaying(robot.bot, winners.includes(robot) ? "won" : "lost");
  return text ? { bot: robot.bot, text } : null;
}
