import type { Handicap, Player, SeatRequest, ShelfGame } from "../../client/generated/wire";
import type { Animal } from "../../kit/Avatar";
import { ANIMALS, animalName, botName } from "../shared/words";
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

const FIRST_RIVAL = "gentle";

/** A robot would only get in the way of a game that a grown-up leads. */
export function robotsOf(game: ShelfGame): string[] {
  return game.supervised ? [] : game.bots;
}

/** As many of `crew` as fit, or else one person and as many robots as are needed. */
export function firstDrafts(game: ShelfGame, crew: Draft[]): Draft[] {
  const drafts = crew
    .filter(({ kind, level }) => kind !== "robot" || robotsOf(game).includes(level))
    .slice(0, game.box.max_players);
  while (drafts.length < game.box.min_players) drafts.push(newDraft(game, drafts));
  return drafts;
}

/** The people and robots of a game that has been played. */
export function draftsOf(game: ShelfGame, seats: Player[]): Draft[] {
  const drafts: Draft[] = [];
  for (const { name, avatar, bot, handicap } of seats) {
    const draft = newDraft(game, drafts);
    const isRobot = bot !== null && avatar === null && robotsOf(game).includes(bot);
    // A name that came with its face is not one that was typed.
    const typed = avatar && name.replace(/ \d$/, "") === animalName(avatar) ? "" : name;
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
    level: FIRST_RIVAL,
    handicap: {},
  };
}

/** The first avatar after `current` that no seat has. */
export function nextAvatar(current: Animal | null, drafts: Draft[]): Animal {
  const start = current ? ANIMALS.indexOf(current) + 1 : 0;
  const inTurn = [...ANIMALS.slice(start), ...ANIMALS.slice(0, start)];
  return inTurn.find((animal) => drafts.every((draft) => draft.avatar !== animal)) ?? "fox";
}

export function nextLevel(current: string, game: ShelfGame): string {
  return game.bots[(game.bots.indexOf(current) + 1) % game.bots.length] ?? current;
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
