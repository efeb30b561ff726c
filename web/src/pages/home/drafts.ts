import type { Handicap, Player, SeatRequest, ShelfGame } from "../../client/generated/wire";
import { botAt, hasLadder, isOwnBot, levelIn, levelOfBot } from "../../client/players/levels";
import type { LocalPlayer } from "../../client/players/player";
import { ANIMALS } from "../../client/players/player";
import { currentPlayer, players, playerWith } from "../../client/players/store";
import type { Animal } from "../../kit/Avatar";
import { animalName, botName } from "../shared/words";
import { t } from "./words";

export type Kind = "here" | "phone" | "robot";

/** A seat being set up. It keeps its name and its robot while its kind is changed to and fro. */
export interface Draft {
  key: number;
  kind: Kind;
  avatar: Animal;
  name: string;
  level: string;
  handicap: Handicap;
}

/** Those that can be picked. A robot would only get in the way of a game that a grown-up leads. */
export function robotsOf(game: ShelfGame): string[] {
  if (game.supervised) return [];
  return game.bots.filter((bot) => !hasLadder(game) || levelOfBot(bot) || isOwnBot(bot, game));
}

/** As many of `earlier` as fit, with the current player among them, and her next rivals. */
export function firstDrafts(game: ShelfGame, earlier: Draft[]): Draft[] {
  const player = currentPlayer.value;
  const drafts = withPlayer(earlier, player)
    .filter(({ kind }) => kind !== "robot" || (!game.supervised && game.box.max_players > 1))
    .slice(0, game.box.max_players);
  while (drafts.length < game.box.min_players) drafts.push(newDraft(game, drafts));
  return drafts.map((draft) => {
    const followsLadder = player && hasLadder(game) && !isOwnBot(draft.level, game);
    const keepsLevel = robotsOf(game).includes(draft.level) && !followsLadder;
    return keepsLevel ? draft : { ...draft, level: nextRival(game) };
  });
}

/** She takes the first seat from whoever had it, unless she has one. */
function withPlayer(earlier: Draft[], player: LocalPlayer | undefined): Draft[] {
  if (!player) return earlier;
  const hers = earlier.find(({ kind, avatar }) => kind === "here" && avatar === player.avatar);
  const first = earlier.find(({ kind }) => kind === "here");
  if (hers) return [hers, ...earlier.filter((draft) => draft !== hers)];
  const seated = { avatar: player.avatar, name: "", handicap: {} };
  return earlier.map((draft) => {
    if (draft === first) return { ...draft, ...seated };
    // A robot's seat keeps a face in reserve, which must not be hers too.
    return first && draft.avatar === player.avatar ? { ...draft, avatar: first.avatar } : draft;
  });
}

export function nextRival(game: ShelfGame): string {
  if (hasLadder(game)) return botAt(levelIn(game.id, currentPlayer.value));
  return game.first_rival;
}

/** The device's player who has this seat. A name that is typed for a lesson is a pupil's. */
export function playerOf(draft: Draft, game: ShelfGame): LocalPlayer | undefined {
  const isPupil = game.supervised && draft.name.trim() !== "";
  return draft.kind === "here" && !isPupil ? playerWith(draft.avatar) : undefined;
}

/** A lesson stores its names, so a player's own goes into none. */
export function withPlayersName(draft: Draft, game: ShelfGame): Draft {
  const player = playerOf(draft, game);
  return player && !game.supervised ? { ...draft, name: player.name } : draft;
}

export function playerIds(drafts: Draft[], game: ShelfGame): Record<string, string> {
  const seated = drafts.flatMap((draft) => playerOf(draft, game) ?? []);
  return Object.fromEntries(seated.map(({ avatar, id }) => [avatar, id]));
}

/** The people and robots of a game that has been played. */
export function draftsOf(game: ShelfGame, seats: Player[]): Draft[] {
  const drafts: Draft[] = [];
  for (const { name, avatar, bot, handicap, unnamed } of seats) {
    const draft = newDraft(game, drafts);
    const isRobot = bot !== null && avatar === null && game.bots.includes(bot) && !game.supervised;
    const typed = unnamed ? "" : name;
    const own = isRobot ? { level: bot } : { name: typed, avatar: avatar ?? draft.avatar };
    drafts.push({ ...draft, ...own, kind: isRobot ? "robot" : "here", handicap });
  }
  return drafts;
}

export function newDraft(game: ShelfGame, others: Draft[]): Draft {
  return {
    key: Math.max(0, ...others.map(({ key }) => key)) + 1,
    kind: others.length > 0 && robotsOf(game).length > 0 ? "robot" : "here",
    avatar: nextAvatar(null, others),
    name: "",
    level: nextRival(game),
    handicap: {},
  };
}

/** The first avatar after `current` that no seat has. The device's players come first. */
export function nextAvatar(current: Animal | null, drafts: Draft[]): Animal {
  const own = [currentPlayer.value ?? [], players.value].flat().map(({ avatar }) => avatar);
  const faces = [...new Set([...own, ...ANIMALS])];
  const start = current ? faces.indexOf(current) + 1 : 0;
  const inTurn = [...faces.slice(start), ...faces.slice(0, start)];
  return inTurn.find((animal) => drafts.every((draft) => draft.avatar !== animal)) ?? "fox";
}

export function nextLevel(current: string, game: ShelfGame): string {
  const robots = robotsOf(game);
  return robots[(robots.indexOf(current) + 1) % robots.length] ?? current;
}

export function nameOf({ kind, avatar, name, level }: Draft, seat: number): string {
  if (kind === "phone") return t("setup.seat", { number: seat + 1 });
  return kind === "robot" ? botName(level) : name.trim() || animalName(avatar);
}

export function requestFor({ kind, avatar, name, level, handicap }: Draft): SeatRequest {
  if (kind === "phone") return { handicap };
  if (kind === "robot") return { bot: level, handicap };
  return { avatar, name: name.trim() || null, handicap };
}
