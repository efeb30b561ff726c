// A table of two seats with a socket each, which is played alike on either server.

import * as boardgame from "./boardgame.js";
import * as spacetable from "./spacetable.js";

const PROTOCOLS = { boardgame, spacetable };
// boardgame.io drops a bad move without an answer, which would otherwise hang the run.
const PATIENCE_MS = 30_000;

const anyOf = (moves) => moves[Math.floor(Math.random() * moves.length)];
// On a double, a push is listed last.
const pushIfPossible = (moves) => moves.at(-1);

export class Table {
  hasMoved = false;
  #seats;
  #pick;
  #onUpdate = () => {};

  static async open({ protocol, url, set_up: setUp, always_push: alwaysPush }) {
    const seats = await PROTOCOLS[protocol].create(url, setUp);
    const table = new Table(seats, alwaysPush ? pushIfPossible : anyOf);
    for (const seat of seats) seat.connect(() => table.#onUpdate());
    await table.#untilAllSee(0);
    return table;
  }

  constructor(seats, pick) {
    this.#seats = seats;
    this.#pick = pick;
  }

  get isOver() {
    return this.#seats[0].isOver;
  }

  /** Makes a move, and waits until both seats have the server's word on it. */
  move() {
    for (const seat of this.#seats) {
      const { moves } = seat;
      if (moves.length === 0) continue;
      this.hasMoved = true;
      seat.play(this.#pick(moves));
      return this.#untilAllSee(seat.version + 1);
    }
    throw new Error("No seat has a move");
  }

  keepAlive() {
    for (const seat of this.#seats) seat.keepAlive();
  }

  close() {
    return Promise.all(this.#seats.map((seat) => seat.close()));
  }

  #untilAllSee(version) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("The server did not answer")), PATIENCE_MS);
      this.#onUpdate = () => {
        if (!this.#seats.every((seat) => seat.version >= version)) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
