/** The worker that runs Python. The page starts one to serve it, and another for slow jobs. */

import { expose } from "comlink";
import { Database } from "./database";
import { SiteFiles } from "./files";
import { type Answer, type Bytes, type Page, type PythonApi, siteName } from "./protocol";
import { downloadPython, type Python } from "./pyodide";

/** `Bridge` in spacetable/browser/bridge.py. */
interface Bridge {
  start(): Promise<void>;
  request(...fields: unknown[]): Promise<Answer | undefined>;
  run_session(...fields: unknown[]): Promise<void>;
  receive(number: number, message: string): void;
  hang_up(number: number): void;
}

let name: string;
let start: () => Promise<Python>;
let python: Python;
let bridge: Bridge;
let page: Page;

const api: PythonApi = {
  lockName: () =>
    new Promise((resolve) => {
      const lock = crypto.getRandomValues(new Uint32Array(4)).join();
      const hold = (): Promise<never> => new Promise(() => resolve(lock));
      if (navigator.locks) navigator.locks.request(lock, hold).catch(() => resolve(null));
      else resolve(null);
    }),

  async download(base, runtime, onProgress) {
    name = siteName(base);
    start = await downloadPython(new SiteFiles(base), runtime, onProgress);
  },

  async start() {
    python = await start();
  },

  async serve(remote) {
    page = remote;
    const database = await Database.open(name, (fault) => page.tellOfSave(fault));
    // Python looks an object over, and Comlink's proxy would take each look for a call.
    const calls: Omit<Page, "deliver" | "tellOfSave"> = {
      runJob: (number, job, seconds) => page.runJob(number, job, seconds),
      dropJob: (number) => void page.dropJob(number),
      shrinkPhoto: (file, sidePx, megapixels) => page.shrinkPhoto(file, sidePx, megapixels),
    };
    bridge = python.bridge.Bridge(calls, database, python.loadLibrary);
    await bridge.start();
    return database !== undefined;
  },

  async request(number, route, bearer, parameters, body) {
    return bridge.request(number, route, bearer, parameters, body);
  },

  async runSession(number, code, token) {
    const deliver = (message: string): void => void page.deliver(number, message);
    await bridge.run_session(number, code, token, deliver);
  },

  receive: (number, message) => bridge.receive(number, message),
  hangUp: (number) => bridge.hang_up(number),
  runJob: async (job): Promise<Bytes> => python.bridge.run_job(job, python.loadLibrary),
};

expose(api);
