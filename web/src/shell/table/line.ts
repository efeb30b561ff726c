import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import type {
  Echo,
  Hello,
  Ping,
  Pong,
  Presence,
  Probe,
  Refusal,
  Update,
} from "../../generated/wire";

import type { Signal } from "../../kit/game";

export type Incoming = Update | Presence | Refusal | Signal;

/** Any message shows that the line is alive, so only a silence this long needs a ping. */
const SILENCE_MS = 3000;
const PATIENCE_MS = 4000;
/** A phone that has just woken gets less, so that its page is current within two seconds. */
const PATIENCE_ON_WAKING_MS = 800;

/** A socket that greets, notices when it is dead, and mends itself. */
export class Line {
  readonly isLost = signal(false);
  private readonly socket: ReconnectingSocket;
  private readonly listening = new AbortController();
  private silence: number | undefined;
  private deadline: number | undefined;

  constructor(url: string, token: () => string | null, receive: (message: Incoming) => void) {
    this.socket = new ReconnectingSocket(url.replace(/^http/, "ws"), null, {
      minReconnectionDelay: 200,
      maxReconnectionDelay: 1500,
      connectionTimeout: PATIENCE_MS,
      // The greeting must go first, so nothing may wait in the library's queue.
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.send({ type: "hello", token: token() } satisfies Hello);
      this.listenOut();
    };
    this.socket.onclose = () => {
      this.stopWaiting();
      this.isLost.value = true;
    };
    this.socket.onmessage = (event) => {
      this.stopWaiting();
      this.listenOut();
      this.isLost.value = false;
      const message: Incoming | Pong | Probe = JSON.parse(event.data);
      if (message.type === "probe")
        this.send({ type: "echo", number: message.number } satisfies Echo);
      else if (message.type !== "pong") receive(message);
    };
    const options = { signal: this.listening.signal };
    document.addEventListener("visibilitychange", () => this.wake(), options);
    addEventListener("pageshow", () => this.wake(), options);
    addEventListener("online", () => this.wake(), options);
    addEventListener("offline", () => this.wake(), options);
  }

  /** Sends now or not at all. */
  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  reconnect(): void {
    this.socket.reconnect();
  }

  close(): void {
    this.listening.abort();
    clearTimeout(this.silence);
    this.stopWaiting();
    this.socket.onclose = null;
    this.socket.close();
  }

  private wake(): void {
    if (document.hidden) return;
    this.stopWaiting();
    if (this.isLost.value) this.reconnect();
    else this.probe(PATIENCE_ON_WAKING_MS);
  }

  private listenOut(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.probe(PATIENCE_MS), SILENCE_MS);
  }

  private probe(patienceMs: number): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" } satisfies Ping);
    this.deadline ??= setTimeout(() => this.reconnect(), patienceMs);
  }

  private stopWaiting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
