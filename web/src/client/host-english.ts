/*
 * Titles, credits and default names. The host sends and stores them in English, so that a table is
 * the same whatever its devices speak, and each device shows them in its own language.
 */

import byEnglish from "./by-english.json";
import type { Player, ShelfGame } from "./generated/wire";

/** Filled by build/words.mjs, from the Python packages' catalogues. */
const translations: Record<string, string> = byEnglish;

/** Those of the table or replay on show, whose sentences hold only their stored names. */
let present: Player[] = [];

/** What has no translation is given back as it is. */
export function translated(english: string): string {
  return (Object.hasOwn(translations, english) && translations[english]) || english;
}

/** An installed game has only its own words. */
export function withOwnTitle(game: ShelfGame): ShelfGame {
  if (game.plain) return game;
  return {
    ...game,
    get title() {
      return translated(game.title);
    },
    get credit() {
      return translated(game.credit);
    },
  };
}

/** Each `name` is in the language of the moment when it is read. */
export function withOwnNames(seats: Player[]): Player[] {
  return seats.map((seat) => ({
    ...seat,
    get name() {
      return seatName(seat.name, seats);
    },
  }));
}

/** Like `withOwnNames`, for the table on show. Its sentences then name players the same way. */
export function showSeats(seats: Player[]): Player[] {
  present = seats;
  return withOwnNames(seats);
}

/** "Fox 2" becomes "Zorro 2", unless somebody typed it. */
export function seatName(stored: string, seats = present): string {
  const typed = seats.filter(({ unnamed }) => !unnamed).map(({ name }) => name);
  if (typed.includes(stored)) return stored;
  const [name, number] = splitNumber(stored);
  const own = isNumbered(stored) ? translated(stored) : translated(name) + number;
  // The stored name is sure to be nobody else's.
  return typed.includes(own) ? stored : own;
}

/** The second seat with a face is "Fox 2". */
export function splitNumber(stored: string): [name: string, number: string] {
  const name = stored.replace(/ \d$/, "");
  return [name, stored.slice(name.length)];
}

/** The name of a seat that has had neither a name nor a face. */
export function isNumbered(stored: string): boolean {
  return /^Player \d$/.test(stored);
}
