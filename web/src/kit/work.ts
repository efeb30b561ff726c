import { useState } from "preact/hooks";
import { messageOf, report } from "./errors";

/** Runs `job`, and says why if it fails. */
export function attempt(job: () => Promise<unknown>): void {
  job().catch(report);
}

export interface Work {
  isBusy: boolean;
  /** Why the last job failed. It stays until the next, since there may be much to read. */
  failure: string;
  run(job: () => Promise<unknown>): Promise<void>;
}

export function useWork(): Work {
  const [state, setState] = useState({ isBusy: false, failure: "" });
  async function run(job: () => Promise<unknown>): Promise<void> {
    setState({ isBusy: true, failure: "" });
    const failure = await job().then(() => "", messageOf);
    setState({ isBusy: false, failure });
  }
  return { ...state, run };
}
