import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import type { FromHost, Hello, ToHost } from "./generated/wire";
import type { Receiver, Session } from "./host";

/** Any message shows that the connection is alive, so only a silence this long needs a ping. */
const SILENCE_MS = 3000;
const PATIENCE_MS = 4000;
/** A phone that has just woken gets less, so that its page is current within two seconds. */
const PATIENCE_ON_WAKING_MS = 800;

/** A socket that greets, notices when it is dead, and reconnects. */
export class LiveSocket implements Session {
  readonly isLost = signal(false);
  private readonly socket: ReconnectingSocket;
  private readonly listening = new AbortController();
  private silence: number | undefined;
  private deadline: number | undefined;

  constructor(url: string, token: () => string | null, receive: Receiver) {
    this.socket = new ReconnectingSocket(url.replace(/^http/, "ws"), null, {
      minReconnectionDelay: 200,
      maxReconnectionDelay: 1500,
      connectionTimeout: PATIENCE_MS,
      // The greeting must go first, so nothing may wait in the library's queue.
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.send({ type: "hello", token: token() });
      this.restartSilenceTimer();
    };
    this.socket.onclose = () => {
      this.stopWaiting();
      this.isLost.value = true;
    };
    this.socket.onmessage = (event) => {
      this.stopWaiting();
      this.restartSilenceTimer();
      this.isLost.value = false;
      const message: FromHost = JSON.parse(event.data);
      if (message.type === "probe") this.send({ type: "echo", number: message.number });
      else if (message.type !== "pong") receive(message);
    };
    const options = { signal: this.listening.signal };
    document.addEventListener("visibilitychange", () => this.wake(), options);
    addEventListener("pageshow", () => this.wake(), options);
    addEventListener("online", () => this.wake(), options);
    addEventListener("offline", () => this.wake(), options);
  }

  send(message: ToHost | Hello): void {
    this.socket.send(JSON.stringify(message));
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
    if (this.isLost.value) this.socket.reconnect();
    else this.probe(PATIENCE_ON_WAKING_MS);
  }

  private restartSilenceTimer(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.probe(PATIENCE_MS), SILENCE_MS);
  }

  private probe(patienceMs: number): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.deadline ??= setTimeout(() => this.socket.reconnect(), patienceMs);
  }

  private stopWaiting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
