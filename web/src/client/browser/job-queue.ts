import type { Bytes, Runtime } from "../../workers/protocol";
import { PythonWorker } from "./python-worker";

/** About what it costs to start another worker. A job that is dropped gets so long to end. */
const GRACE_MS = 1500;

/** Runs slow jobs in turn, in a worker of their own. Stopping a job means ending that worker. */
export class JobQueue {
  private current: { worker: PythonWorker; started: Promise<void> } | null = null;
  private last: Promise<unknown> = Promise.resolve();
  /** For each job that is still wanted, what stops it. */
  private readonly stoppers = new Map<number, () => void>();

  constructor(private readonly runtime: Runtime) {}

  /** Starts the worker if there is none, so that it is there for the first job. */
  prepare(): NonNullable<JobQueue["current"]> {
    if (!this.current) {
      const worker = new PythonWorker(this.runtime);
      const started = worker.download().then(() => worker.call((api) => api.start()));
      // The job that waits for it is told.
      started.catch(() => undefined);
      worker.ended.then(() => {
        this.current = null;
      });
      this.current = { worker, started };
    }
    return this.current;
  }

  /** Gives nothing if the job was dropped, was too slow, or its worker died. */
  run(number: number, job: Bytes, seconds?: number): Promise<Bytes | undefined> {
    this.stoppers.set(number, () => {});
    const result = this.last.then(() => this.runNow(number, job, seconds)).catch(() => undefined);
    this.last = result;
    return result;
  }

  drop(number: number): void {
    this.stoppers.get(number)?.();
    this.stoppers.delete(number);
  }

  close(): void {
    this.stoppers.clear();
    this.current?.worker.end("closed");
  }

  private async runNow(number: number, job: Bytes, seconds?: number): Promise<Bytes | undefined> {
    if (!this.stoppers.has(number)) return;
    const { worker, started } = this.prepare();
    await started;
    if (!this.stoppers.has(number)) return;
    const timers: number[] = [];
    const endAfter = (ms: number): void => {
      timers.push(setTimeout(() => worker.end("stopped"), ms));
    };
    this.stoppers.set(number, () => endAfter(GRACE_MS));
    if (seconds) endAfter(seconds * 1000);
    try {
      return await worker.call((api) => api.runJob(job));
    } finally {
      timers.forEach(clearTimeout);
      this.stoppers.delete(number);
    }
  }
}
