/** Adding a finished table to the passports of those who sat at it. */

import { call } from "../connection";
import type { Update } from "../generated/wire";
import { withToken } from "../requests";
import { isCounted, markCounted, playersAt } from "../saved-tables";
import { levelAfter, levelIn, levelOfBot } from "./levels";
import { higherOf, type LocalPlayer, union } from "./player";
import { changePlayer, playerById } from "./store";

const LADDER_STICKERS = [1, 4, 7, 10];
const PUZZLE_STICKERS = [1, 10, 30, 60];
const GAMES_ON_THE_SHELF = 8;

export interface Seated {
  seat: number;
  player: LocalPlayer;
}

export function seatedPlayers({ code, seats, you }: Update): Seated[] {
  return you.seats.flatMap((seat) => {
    const player = playerById(playersAt(code)[seats[seat]?.avatar ?? ""]);
    return player ? { seat, player } : [];
  });
}

/** The level of the best robot, in a game in which one person met only the ladder's. */
export function rivalLevel({ seats }: Update): number | null {
  const levels = seats.flatMap(({ bot, avatar }) => (avatar ? [] : (levelOfBot(bot) ?? [])));
  return levels.length > 0 && levels.length === seats.length - 1 ? Math.max(...levels) : null;
}

/** It counts once, however often the result is opened. One that fails is tried again then. */
export async function countResult(update: Update, isRace: boolean): Promise<void> {
  const { code, practice } = update;
  const seated = seatedPlayers(update);
  if (seated.length === 0 || isCounted(code)) return;
  if (practice) {
    if (practice.is_solved && practice.puzzle) addPuzzle(seated, practice.puzzle, code);
    return;
  }
  const rewards = await call("GET /api/tables/{code}/rewards", { code }, withToken(code));
  if (isCounted(code)) return;
  markCounted(code);
  for (const one of seated) {
    const reward = rewards.find(({ seat }) => seat === one.seat);
    if (!reward) continue;
    const { score } = reward;
    changePlayer(one.player.id, (now) => ({
      stickers: withStickers(now, [...reward.stickers, ...ladderStickers(update, one)], code),
      finds: union(now.finds, reward.finds),
      bests: higherOf(now.bests, score ? { [score.category]: { points: score.points, code } } : {}),
      levels: levelsAfter(update, one.seat, now),
      leads: isRace ? leadsAfter(update, one.seat, now, seated) : now.leads,
    }));
  }
}

function addPuzzle(seated: Seated[], number: number, code: string): void {
  for (const { player } of seated) {
    changePlayer(player.id, (now) => {
      const puzzles = union(now.puzzles, [number]);
      const reached = PUZZLE_STICKERS.filter((count) => puzzles.length >= count);
      const stickers = reached.map((count) => `puzzles.${count}`);
      return { puzzles, stickers: withStickers(now, stickers, code) };
    });
  }
}

function hasWon({ outcome }: Update, seat: number): boolean {
  return outcome?.winners.includes(seat) ?? false;
}

function ladderStickers(update: Update, { seat }: Seated): string[] {
  const beaten = hasWon(update, seat) ? (rivalLevel(update) ?? 0) : 0;
  return LADDER_STICKERS.filter((level) => beaten >= level).map((level) => `ladder.${level}`);
}

function withStickers(
  player: LocalPlayer,
  earned: string[],
  code: string,
): LocalPlayer["stickers"] {
  const all = union(Object.keys(player.stickers), earned);
  const games = all.filter((sticker) => sticker.endsWith(".played"));
  if (games.length >= GAMES_ON_THE_SHELF) all.push("shelf.all");
  return Object.fromEntries(all.map((sticker) => [sticker, player.stickers[sticker] ?? code]));
}

function levelsAfter(update: Update, seat: number, player: LocalPlayer): LocalPlayer["levels"] {
  const [{ game, outcome }, rival] = [update, rivalLevel(update)];
  if (rival === null || outcome?.winners.length !== 1 || player.levels[game]?.isFixed) {
    return player.levels;
  }
  const level = levelAfter(levelIn(game, player), rival, hasWon(update, seat));
  return { ...player.levels, [game]: { level, isFixed: false, changedMs: Date.now() } };
}

function leadsAfter(
  update: Update,
  seat: number,
  { leads }: LocalPlayer,
  seated: Seated[],
): LocalPlayer["leads"] {
  const changed = seated
    .filter((other) => other.seat !== seat)
    .map(({ seat: other, player: { id } }) => {
      const gain = Number(hasWon(update, seat)) - Number(hasWon(update, other));
      return [id, (leads[id] ?? 0) + gain];
    });
  return { ...leads, ...Object.fromEntries(changed) };
}
