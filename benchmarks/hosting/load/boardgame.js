// How a table is opened and played on boardgame.io. Its own client would also run every move
// itself, and so take from the cores that the server needs.

import { legalMoves } from "../rival/rules.js";
import { post, Socket } from "./wire.js";

const GAME = "between-us";

// The prefixes of Engine.IO 4 and Socket.IO packets.
const [OPEN, PING, PONG] = ["0", "2", "3"];
const [CONNECT, EVENT] = [`40/${GAME},`, `42/${GAME},`];

export async function create(url) {
  const { matchID } = await post(`${url}/games/${GAME}/create`, { numPlayers: 2 });
  const seats = [];
  for (const playerName of ["Ada", "Ben"]) {
    const joined = await post(`${url}/games/${GAME}/${matchID}/join`, { playerName });
    seats.push(new Seat(url, matchID, joined.playerID, joined.playerCredentials));
  }
  return seats;
}

class Seat {
  #url;
  #matchID;
  #playerID;
  #credentials;
  #socket;
  #state;

  constructor(url, matchID, playerID, credentials) {
    this.#url = url;
    this.#matchID = matchID;
    this.#playerID = playerID;
    this.#credentials = credentials;
  }

  get version() {
    return this.#state?._stateID;
  }

  get isOver() {
    return this.#state.ctx.gameover !== undefined;
  }

  get moves() {
    const { G, ctx } = this.#state;
    return ctx.currentPlayer === this.#playerID ? legalMoves(G, Number(this.#playerID)) : [];
  }

  connect(onUpdate) {
    this.#socket = new Socket(`${this.#url}/socket.io/?EIO=4&transport=websocket`, {
      onText: (text) => {
        if (text.startsWith(EVENT)) {
          const [event, , body] = JSON.parse(text.slice(EVENT.length));
          if (event !== "update" && event !== "sync") return;
          this.#state = event === "sync" ? body.state : body;
          onUpdate();
        } else if (text.startsWith(CONNECT)) {
          this.#emit("sync", this.#matchID, this.#playerID, this.#credentials, 2);
        } else if (text.startsWith(OPEN)) {
          this.#socket.send(CONNECT);
        } else if (text === PING) {
          this.#socket.send(PONG);
        }
      },
    });
  }

  play([type, ...args]) {
    const payload = { type, args, playerID: this.#playerID, credentials: this.#credentials };
    const action = { type: "MAKE_MOVE", payload };
    this.#emit("update", action, this.version, this.#matchID, this.#playerID);
  }

  /** Here the server does the pinging. */
  keepAlive() {}

  close() {
    return this.#socket.close();
  }

  #emit(...event) {
    this.#socket.send(EVENT + JSON.stringify(event));
  }
}
