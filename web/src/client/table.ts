/** What an update says about this device's place at its table. */

import type * as wire from "./generated/wire";

/** An update whose view is that of a known game. */
export type Table<View> = Omit<wire.Update, "view"> & { view: View };
export type Role = wire.Update["roles"][number];
export type RaceSignal =
  wire.Countdown | wire.Throwing | wire.Withdrawn | wire.LockedOut | wire.PhotoFinish;

/** How a race's screen sends actions, and hears of what is never stored. */
export interface RaceChannel {
  /** Sends at once, whatever else is unanswered. Gives the refusal, or null if it counted. */
  attempt(seat: number, action: string): Promise<wire.Refusal | null>;
  /** Returns a function that stops listening. */
  listen(listener: (signal: RaceSignal) => void): () => void;
}

export function isHost(update: wire.Update): boolean {
  return update.you.roles.includes("host");
}

/** The host, or the grown-up who looks after the players. */
export function isInCharge(update: wire.Update): boolean {
  return isHost(update) || update.you.roles.includes("grown_up");
}

export function holdsEveryPerson({ seats, you }: wire.Update): boolean {
  return you.seats.length > 0 && seats.every(({ bot }, seat) => bot || you.seats.includes(seat));
}

/** Whoever holds every person's seat keeps nobody else waiting. */
export function mayPause(update: wire.Update, game: wire.ShelfGame): boolean {
  return isInCharge(update) || (holdsEveryPerson(update) && !game.supervised);
}

export function isSpectator(update: wire.Update): boolean {
  return update.you.seats.length === 0 && update.you.roles.length === 0;
}

export function isFinished(update: wire.Update): boolean {
  return update.status === "over" || update.status === "ended";
}

export function mayHaveRecord(update: wire.Update, game: wire.ShelfGame): boolean {
  return !game.supervised || isInCharge(update);
}

/** The host's screen may be the children's too, so only a device with nothing else is private. */
export function isGrownUpsPhone({ you }: wire.Update): boolean {
  return you.seats.length === 0 && you.roles.join() === "grown_up";
}

export function isFirstGame({ practice }: wire.Update): boolean {
  return practice?.puzzle === null;
}
