// How a table is opened and played on our server.

import { post, Socket } from "./wire.js";

const SILENCE_MS = 3000;

export async function create(url, setUp) {
  const seats = [{ name: "Ada" }, {}];
  const host = await post(`${url}/api/tables`, { game: "between-us", seats, ...setUp });
  const tableUrl = `${url}/api/tables/${host.code}`;
  const guest = await post(`${tableUrl}/join`, { name: "Ben" });
  return [host, guest].map(({ token }, seat) => new Seat(tableUrl, token, seat));
}

class Seat {
  #url;
  #token;
  #seat;
  #socket;
  #update;
  #pinging;

  constructor(url, token, seat) {
    this.#url = url;
    this.#token = token;
    this.#seat = seat;
  }

  get version() {
    return this.#update?.seq;
  }

  get isOver() {
    return this.#update.outcome !== null;
  }

  get moves() {
    return this.#update.offers;
  }

  connect(onUpdate) {
    this.#socket = new Socket(`${this.#url}/live`, {
      onOpen: () => this.#socket.send(JSON.stringify({ token: this.#token })),
      onText: (text) => {
        this.#pinging?.refresh();
        const message = JSON.parse(text);
        if (message.type === "refusal") throw new Error(`The server refused: ${text}`);
        if (message.type !== "update") return;
        this.#update = message;
        onUpdate();
      },
    });
  }

  play({ action }) {
    const seen = this.version;
    this.#socket.send(JSON.stringify({ id: seen, seen, seat: this.#seat, action }));
  }

  /** As a page does. */
  keepAlive() {
    this.#pinging = setTimeout(() => this.#socket.send('{"type":"ping"}'), SILENCE_MS);
  }

  close() {
    clearTimeout(this.#pinging);
    return this.#socket.close();
  }
}
