import type { ReadonlySignal } from "@preact/signals";
import type { FromHost, Pong, Probe, ToHost } from "./generated/wire";

/** Whatever runs the Python application. Only `connection.ts` talks to it. */
export interface Host {
  request(request: HostRequest): Promise<Response>;
  /** `token` is asked for each time that the session is opened anew. */
  openSession(code: string, token: () => string | null, receive: Receiver): Session;
}

export interface HostRequest {
  /** The method and the path, as in "GET /api/tables/{code}". */
  route: string;
  parameters: Record<string, string>;
  /** A file, or JSON. */
  body?: Blob | string;
  /** A table's token or a locker's key. */
  bearer?: string | null;
  /** The host drops a slow job once this aborts. */
  signal?: AbortSignal;
}

/** The messages of one table, both ways. It opens with the whole table, also after a loss. */
export interface Session {
  readonly isLost: ReadonlySignal<boolean>;
  /** Sends now or not at all. */
  send(message: ToHost): void;
  close(): void;
}

export type Incoming = Exclude<FromHost, Pong | Probe>;
export type Receiver = (message: Incoming) => void;
