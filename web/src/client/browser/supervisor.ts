import { effect } from "@preact/signals";
import { proxy } from "comlink";
import { read, remove, storageWorks, write } from "../../kit/storage";
import type { Page, Runtime } from "../../workers/protocol";
import { awaitsNetwork, type SiteFault, saveFault, siteFault, startProgress } from "../site";
import { JobQueue } from "./job-queue";
import { shrinkPhoto } from "./photos";
import { PythonWorker } from "./python-worker";
import { pauseAfter } from "./retrying";
import { lockTab } from "./tab-lock";

/** It is stored while Python starts, so it is found only after a start that took the page down. */
const IS_STARTING = "python-is-starting";

const DOWNLOADS_SHARE = 0.7;
const LONGEST_START_MS = 120_000;
const LONGEST_PAUSE_MS = 10_000;
const MOST_DEATHS = 3;
const DEATHS_COUNT_FOR_MS = 60_000;

/** Keeps a worker serving the page. One that dies is replaced by one that reads the database. */
export class Supervisor {
  /** It never settles after a `siteFault`. */
  running: Promise<PythonWorker>;
  readonly jobs: JobQueue;
  private worker: PythonWorker | null = null;
  private deathsMs: number[] = [];

  constructor(
    private readonly runtime: Runtime,
    private readonly deliver: Page["deliver"],
  ) {
    this.jobs = new JobQueue(runtime);
    this.running = this.startFirst();
    effect(() => {
      if (!siteFault.value) return;
      this.worker?.end("stopped");
      this.jobs.close();
    });
  }

  private async startFirst(): Promise<PythonWorker> {
    if (typeof WebAssembly !== "object") return stop("no_webassembly");
    if (!(await lockTab(() => stop("other_tab")))) return stop("other_tab");
    if (read(IS_STARTING)) {
      remove(IS_STARTING);
      return stop("crashed");
    }
    addEventListener("pagehide", () => remove(IS_STARTING));
    return this.start();
  }

  private async start(): Promise<PythonWorker> {
    for (let failures = 1; !siteFault.value; failures++) {
      const worker = new PythonWorker(this.runtime);
      this.worker = worker;
      try {
        await this.bringUp(worker);
        worker.ended.then((reason) => this.replace(reason));
        return worker;
      } catch (error) {
        const { message } = error as Error;
        if (message === "damaged_file" || message === "old_browser") return stop(message);
        if (message !== "network") this.countDeath(error);
        awaitsNetwork.value = message === "network";
        await pauseAfter(failures, LONGEST_PAUSE_MS);
      }
    }
    return new Promise(() => {});
  }

  private async bringUp(worker: PythonWorker): Promise<void> {
    await worker.download((share) => {
      // The bar does not fall back when a cut file starts again.
      if (share * DOWNLOADS_SHARE <= (startProgress.value ?? 1)) return;
      startProgress.value = share * DOWNLOADS_SHARE;
      awaitsNetwork.value = false;
    });
    awaitsNetwork.value = false;
    startProgress.value = 1;
    write(IS_STARTING, true);
    const timer = setTimeout(() => stop("crashed"), LONGEST_START_MS);
    try {
      await worker.call((api) => api.start());
      if (!(await worker.call((api) => api.serve(proxy(this.page()))))) storageWorks.value = false;
    } finally {
      clearTimeout(timer);
      remove(IS_STARTING);
    }
    startProgress.value = null;
  }

  private replace(reason: Error): void {
    // Its jobs' numbers mean nothing to the next worker.
    this.jobs.close();
    this.countDeath(reason);
    startProgress.value = 0;
    this.running = this.start();
  }

  private countDeath(reason: unknown): void {
    if (siteFault.value) return;
    console.warn("Python has stopped.", reason);
    const nowMs = performance.now();
    this.deathsMs = [...this.deathsMs.filter((ms) => nowMs - ms < DEATHS_COUNT_FOR_MS), nowMs];
    if (this.deathsMs.length >= MOST_DEATHS) stop("crashed");
  }

  private page(): Page {
    return {
      deliver: this.deliver,
      shrinkPhoto,
      runJob: (number, job, seconds) => this.jobs.run(number, job, seconds),
      dropJob: (number) => this.jobs.drop(number),
      tellOfSave(fault) {
        if (fault === "other_tab") stop(fault);
        else saveFault.value = fault;
      },
    };
  }
}

function stop(fault: SiteFault): Promise<never> {
  siteFault.value ??= fault;
  return new Promise(() => {});
}
