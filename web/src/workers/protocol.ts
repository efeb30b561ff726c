/** What the static site's page and its workers say to each other. */

/** `spacetable site` lists each file so. */
export interface SiteFile {
  path: string;
  size: number;
  sha256: string;
  type: string;
}

/** The files that run Python. Scripts are given by their paths. */
export interface Runtime {
  worker: string;
  loader: string;
  module: string;
  buildInfo: unknown;
  wasm: SiteFile;
  standardLibrary: SiteFile;
  application: SiteFile;
  /** Those that are loaded when they are first used, by their modules' names. */
  libraries: Record<string, SiteFile>;
}

export type Bytes = Uint8Array<ArrayBuffer>;
export type Answer = [status: number, body?: Bytes, mediaType?: string];

/** The messages of the errors that `PythonApi.download` throws. */
export type DownloadFault = "network" | "damaged_file" | "old_browser";
export type SaveFault = "full" | "away" | "other_tab";

/** A worker that runs Python. It either serves the page, or runs jobs. */
export interface PythonApi {
  /** Gives the name of a Web Lock that it holds until it dies, if there are such locks. */
  lockName(): Promise<string | null>;
  download(base: string, runtime: Runtime, onProgress: (share: number) => void): Promise<void>;
  start(): Promise<void>;

  /** Gives whether games can be kept. */
  serve(page: Page): Promise<boolean>;
  /** Gives nothing if the page has hung up. */
  request(
    number: number,
    route: string,
    bearer: string | undefined,
    parameters: Record<string, string>,
    body: Bytes,
  ): Promise<Answer | undefined>;
  /** Settles when the session has ended. */
  runSession(number: number, code: string, token: string | undefined): Promise<void>;
  receive(number: number, message: string): void;
  hangUp(number: number): void;

  runJob(job: Bytes): Promise<Bytes>;
}

/** What the worker that serves the page asks of it. */
export interface Page {
  deliver(session: number, message: string): void;
  tellOfSave(fault: SaveFault | null): void;
  /** Gives nothing if the job's worker died, or took more than `seconds`. */
  runJob(number: number, job: Bytes, seconds?: number): Promise<Bytes | undefined>;
  dropJob(number: number): void;
  shrinkPhoto(file: Bytes, sidePx: number, mostMegapixels: number): Promise<Bytes | PhotoFault>;
}

export type PhotoFault = "too_many_pixels" | "unreadable";

/**
 * What the page asks of a service worker. "complete" fetches any files that are missing, and
 * answers whether all are there. "take_over" answers whether its version is now given to pages in
 * place of another.
 */
export type VersionRequest = "complete" | "take_over";

/** The name of a site's cache, database and lock. Two sites on one host must share none. */
export function siteName(base: string): string {
  return `spacetable@${new URL(base).pathname}`;
}
