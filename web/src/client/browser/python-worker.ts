import { proxy, type Remote, wrap } from "comlink";
import type { PythonApi, Runtime } from "../../workers/protocol";
import { BASE } from "../router";

/** One worker that runs Python. Once it has ended, for whatever reason, every call fails. */
export class PythonWorker {
  /** Gives the reason. */
  readonly ended: Promise<Error>;
  private readonly worker: Worker;
  private readonly api: Remote<PythonApi>;
  private readonly waiting = new Set<(reason: Error) => void>();
  private reason: Error | null = null;

  constructor(private readonly runtime: Runtime) {
    this.worker = new Worker(new URL(runtime.worker, BASE), { type: "module" });
    this.api = wrap(this.worker);
    this.ended = new Promise((resolve) => this.waiting.add(resolve));
    // A script that could not be fetched gives a plain event.
    this.worker.onerror = (event) => this.end(event instanceof ErrorEvent ? "crashed" : "network");
  }

  async download(onProgress: (share: number) => void = () => {}): Promise<void> {
    this.tell(async (api) => {
      const lock = await api.lockName();
      // Nothing else tells a page that the system has killed its worker.
      if (lock) navigator.locks?.request(lock, () => this.end("killed"));
    });
    await this.call((api) => api.download(BASE, this.runtime, proxy(onProgress)));
  }

  /** Python answers its own errors, so one that comes through means that it is beyond use. */
  call<T>(work: (api: Remote<PythonApi>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.reason) return reject(this.reason);
      this.waiting.add(reject);
      work(this.api)
        .then(resolve, (error) => this.end(error?.message))
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** For a call whose failure needs no answer beyond `ended`. */
  tell(work: (api: Remote<PythonApi>) => Promise<unknown>): void {
    this.call(work).catch(() => undefined);
  }

  end(reason: string): void {
    this.reason ??= new Error(reason);
    this.worker.terminate();
    for (const tell of this.waiting) tell(this.reason);
    this.waiting.clear();
  }
}
