/** Someone who plays on this device. It is a stored format: add fields only with defaults. */

import type { Animal } from "../../kit/Avatar";
import { truncated } from "../../kit/text";

export interface Level {
  level: number;
  /** A grown-up has set it, so results do not move it. */
  isFixed: boolean;
  changedMs: number;
}

export interface Best {
  points: number;
  /** Of the table at which it was scored. */
  code: string;
}

export interface LocalPlayer {
  id: string;
  /** No two players on a device have the same, so long as there are faces to spare. */
  avatar: Animal;
  name: string;
  /** Null until somebody has been asked. Meanwhile everything is spoken. */
  canRead: boolean | null;
  createdMs: number;
  /** For each sticker, the code of the table at which it was earned. */
  stickers: Record<string, string>;
  finds: string[];
  /** Her best score in each category that a game has. */
  bests: Record<string, Best>;
  puzzles: number[];
  /** The games whose first game has been offered. */
  taught: string[];
  levels: Record<string, Level>;
  /** Races won against each other player, less those lost. */
  leads: Record<string, number>;
}

export const ANIMALS: Animal[] = ["fox", "panda", "cat", "frog", "owl", "bunny", "bear", "penguin"];
export const TOP_LEVEL = 10;
export const LONGEST_NAME = 40;

/** The player in data from a file or from storage, without any part that is not as it should be. */
export function readPlayer(data: unknown): LocalPlayer | null {
  const { id, avatar, name, canRead, createdMs, ...rest } = Object(data);
  if (!isText(id) || !ANIMALS.includes(avatar)) return null;
  return {
    id,
    avatar,
    name: isText(name) ? truncated(name, LONGEST_NAME) : "",
    canRead: typeof canRead === "boolean" ? canRead : null,
    createdMs: isWhole(createdMs) ? createdMs : 0,
    stickers: entriesOf(rest.stickers, isText),
    finds: itemsOf(rest.finds, isText),
    bests: entriesOf(rest.bests, isBest),
    puzzles: itemsOf(rest.puzzles, isWhole),
    taught: itemsOf(rest.taught, isText),
    levels: entriesOf(rest.levels, isLevel),
    leads: entriesOf(rest.leads, isWhole),
  };
}

/** All that either has earned. Her face and name stay as they are here. */
export function merged(ours: LocalPlayer, theirs: LocalPlayer): LocalPlayer {
  const later = Object.entries(theirs.levels).filter(
    ([game, { changedMs }]) => changedMs > (ours.levels[game]?.changedMs ?? -1),
  );
  return {
    ...ours,
    canRead: ours.canRead ?? theirs.canRead,
    stickers: { ...theirs.stickers, ...ours.stickers },
    finds: union(ours.finds, theirs.finds),
    bests: higherOf(ours.bests, theirs.bests),
    puzzles: union(ours.puzzles, theirs.puzzles),
    taught: union(ours.taught, theirs.taught),
    levels: { ...ours.levels, ...Object.fromEntries(later) },
    leads: { ...theirs.leads, ...ours.leads },
  };
}

/** The better in each category. Of two that are equal, the first stands. */
export function higherOf(first: LocalPlayer["bests"], second: typeof first): typeof first {
  const higher = Object.entries(second).filter(
    ([category, { points }]) => points > (first[category]?.points ?? 0),
  );
  return { ...first, ...Object.fromEntries(higher) };
}

export function union<T>(first: T[], second: T[]): T[] {
  return [...new Set([...first, ...second])];
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

function isLevel(value: unknown): value is Level {
  const { level, changedMs } = Object(value);
  return isWhole(level) && level >= 1 && level <= TOP_LEVEL && isWhole(changedMs);
}

function isBest(value: unknown): value is Best {
  const { points, code } = Object(value);
  return isWhole(points) && points > 0 && isText(code);
}

function itemsOf<T>(list: unknown, isItem: (item: unknown) => item is T): T[] {
  return Array.isArray(list) ? list.filter(isItem) : [];
}

function entriesOf<T>(object: unknown, isValue: (value: unknown) => value is T): Record<string, T> {
  const entries = Object.entries(Object(object));
  return Object.fromEntries(entries.filter((entry): entry is [string, T] => isValue(entry[1])));
}
