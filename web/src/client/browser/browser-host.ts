import { signal } from "@preact/signals";
import browser from "../../../../src/spacetable/browser/messages/en.json";
import files from "../../../../src/spacetable/classroom/files/messages/en.json";
import type { Runtime } from "../../workers/protocol";
import type { FromHost, ToHost } from "../generated/wire";
import type { Host, HostRequest, Receiver, Session } from "../host";
import { addCatalogue } from "../wording";
import type { PythonWorker } from "./python-worker";
import { Supervisor } from "./supervisor";

addCatalogue("browser", browser);
addCatalogue("classroom.files", files);

const REOPENING_MS = 300;
/** On two cores, starting the worker for jobs any sooner would hold up the table's first picture. */
const FIRST_DRAWING_MS = 700;

let started: Host | undefined;

/** The application in this browser's own workers. A page has only one. */
export function browserHost(runtime: Runtime): Host {
  started ??= new BrowserHost(runtime);
  return started;
}

class BrowserHost implements Host {
  private readonly supervisor: Supervisor;
  private readonly receivers = new Map<number, (message: FromHost) => void>();
  private count = 0;

  constructor(runtime: Runtime) {
    this.supervisor = new Supervisor(runtime, (session, message) =>
      this.receivers.get(session)?.(JSON.parse(message)),
    );
  }

  async request({ route, parameters, body, bearer, signal }: HostRequest): Promise<Response> {
    const [number, worker] = [this.count++, await this.supervisor.running];
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => worker.tell((api) => api.hangUp(number)));
    // Read here, so that a file which has been moved fails this request and not the worker.
    const bytes = new Uint8Array(await new Blob([body ?? ""]).arrayBuffer());
    signal?.throwIfAborted();
    const answer = await worker.call((api) =>
      api.request(number, route, bearer ?? undefined, parameters, bytes),
    );
    if (!answer) throw signal?.reason;
    const [status, data, type = ""] = answer;
    return new Response(data, { status, headers: { "Content-Type": type } });
  }

  openSession(code: string, token: () => string | null, receive: Receiver): Session {
    const isLost = signal(false);
    let isClosed = false;
    let open: { worker: PythonWorker; number: number } | null = null;

    const send = (message: ToHost): void => {
      const { worker, number = 0 } = open ?? {};
      worker?.tell((api) => api.receive(number, JSON.stringify(message)));
    };
    const deliver = (message: FromHost): void => {
      if (isClosed) return;
      isLost.value = false;
      if (message.type === "probe") send({ type: "echo", number: message.number });
      else if (message.type !== "pong") receive(message);
    };
    const keepOpen = async (): Promise<void> => {
      const [number, worker] = [this.count++, await this.supervisor.running];
      if (isClosed) return;
      open = { worker, number };
      this.receivers.set(number, deliver);
      setTimeout(() => isClosed || this.supervisor.jobs.prepare(), FIRST_DRAWING_MS);
      await worker
        .call((api) => api.runSession(number, code, token() ?? undefined))
        .catch(() => {});
      open = null;
      isLost.value = true;
      setTimeout(() => {
        this.receivers.delete(number);
        keepOpen();
      }, REOPENING_MS);
    };
    const close = (): void => {
      isClosed = true;
      const { worker, number = 0 } = open ?? {};
      worker?.tell((api) => api.hangUp(number));
    };

    keepOpen();
    // Safari erases the storage of a site that goes unused for a week, unless it grants this.
    navigator.storage?.persist?.().catch(() => undefined);
    return { isLost, send, close };
  }
}
