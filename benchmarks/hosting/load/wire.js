// The HTTP and WebSocket clients that both servers are reached with.

import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import WebSocket from "ws";

// An idle connection is dropped here before either server would drop it under a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });
const headers = { "Content-Type": "application/json" };

/** Not by `fetch`, which costs the driver more. */
export async function post(url, body) {
  const asking = request(url, { method: "POST", headers, agent }).end(JSON.stringify(body));
  const [answer] = await once(asking, "response");
  const words = await text(answer);
  if (answer.statusCode >= 300) throw new Error(`${url} answered ${answer.statusCode}: ${words}`);
  return JSON.parse(words);
}

export class Socket {
  #socket;
  #isClosing = false;

  constructor(url, { onOpen = () => {}, onText }) {
    this.#socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false })
      .on("open", onOpen)
      .on("message", (data) => onText(data.toString()))
      .on("close", (code) => {
        if (!this.#isClosing) throw new Error(`The server closed ${url} with code ${code}`);
      });
  }

  send(message) {
    this.#socket.send(message);
  }

  close() {
    this.#isClosing = true;
    return new Promise((resolve) => this.#socket.once("close", resolve).close());
  }
}
