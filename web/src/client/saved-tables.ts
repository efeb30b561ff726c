import { keys, read, remove, storageWorks, write } from "../kit/storage";

/** What this browser remembers of a table at which it has had a seat or a role. */
interface Saved extends Notes {
  token: string | null;
  visitedMs: number;
  /** When this browser learnt that the game was over. */
  finishedMs?: number;
  /** It is left off the home page until it is opened again. */
  isPutAway?: boolean;
  /** Its result is in the players' passports. */
  isCounted?: boolean;
}

/** What holds for a table's rematches too. */
export interface Notes {
  /** The id of this device's player behind each face. */
  players?: Record<string, string>;
  /** A first game or a puzzle is in no list of games. */
  isPractice?: boolean;
}

// One key for each table, so that two tabs never overwrite each other's.
export const TABLE_PREFIX = "table:";
const MISSING_MS = 30 * 24 * 60 * 60 * 1000;
const REMATCH_MS = 12 * 60 * 60 * 1000;

export function tokenFor(code: string): string | null {
  return read<Saved>(TABLE_PREFIX + code)?.token ?? null;
}

export function saveToken(code: string, token: string | null): void {
  const saved = { ...notesOn(code), isCounted: isCounted(code) || undefined };
  write(TABLE_PREFIX + code, { ...saved, token, visitedMs: Date.now() } satisfies Saved);
}

export function noteAboutTable(code: string, notes: Notes): void {
  change(code, notes);
}

export function playersAt(code: string): Record<string, string> {
  return notesOn(code).players ?? {};
}

export function isCounted(code: string): boolean {
  return read<Saved>(TABLE_PREFIX + code)?.isCounted ?? false;
}

export function markCounted(code: string): void {
  change(code, { isCounted: true });
}

export function lastVisitMs(code: string): number | undefined {
  return read<Saved>(TABLE_PREFIX + code)?.visitedMs;
}

export function putAway(code: string): void {
  change(code, { isPutAway: true });
}

export function isPutAway(code: string): boolean {
  return read<Saved>(TABLE_PREFIX + code)?.isPutAway ?? false;
}

export function forgetTable(code: string): void {
  remove(TABLE_PREFIX + code);
}

export function markFinished(code: string): void {
  write(TABLE_PREFIX + code, { finishedMs: Date.now(), ...read<Saved>(TABLE_PREFIX + code) });
}

/**
 * A table that was last seen long ago has been purged, and asking for it counts as a guess.
 * A recent one may be back soon: the server may have been started with another folder.
 */
export function markMissing(code: string): void {
  const saved = read<Saved>(TABLE_PREFIX + code);
  if (saved && storageWorks.value && Date.now() - saved.visitedMs > MISSING_MS)
    write(TABLE_PREFIX + code, { ...saved, finishedMs: 0 });
}

/** Takes this device's token along to a rematch, unless it has got another one there since. */
export function carryToken(from: string, to: string): void {
  const token = tokenFor(from);
  if (!token || read(TABLE_PREFIX + to)) return;
  saveToken(to, token);
  noteAboutTable(to, notesOn(from));
}

/** The games that may be unfinished or have a rematch, the latest first. */
export function codesWorthAsking(): string[] {
  return allSaved()
    .filter((saved) => saved.token && !saved.isPutAway)
    .filter(({ finishedMs = Date.now() }) => Date.now() - finishedMs < REMATCH_MS)
    .map(({ code }) => code);
}

/** Whether `codesWorthAsking` is likely to give a game to go on with. */
export function mayHaveUnfinished(): boolean {
  return allSaved().some((saved) => saved.token && !saved.isPutAway && !("finishedMs" in saved));
}

/** The latest first. */
export function finishedCodes(): string[] {
  return allSaved()
    .filter(({ finishedMs }) => finishedMs)
    .sort((a, b) => (b.finishedMs ?? 0) - (a.finishedMs ?? 0))
    .map(({ code }) => code);
}

/** The latest first. */
export function savedCodes(): string[] {
  return allSaved().map(({ code }) => code);
}

function change(code: string, fields: Partial<Saved>): void {
  write(TABLE_PREFIX + code, { ...read<Saved>(TABLE_PREFIX + code), ...fields });
}

function notesOn(code: string): Notes {
  const { players, isPractice } = read<Saved>(TABLE_PREFIX + code) ?? {};
  return { players, isPractice };
}

function allSaved(): (Partial<Saved> & { code: string })[] {
  return keys()
    .filter((key) => key.startsWith(TABLE_PREFIX))
    .map((key) => ({ code: key.slice(TABLE_PREFIX.length), ...read<Saved>(key) }))
    .filter(({ isPractice }) => !isPractice)
    .sort((a, b) => (b.visitedMs ?? 0) - (a.visitedMs ?? 0));
}
