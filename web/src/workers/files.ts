/** The site's files, each fetched once, checked, and kept in a cache that all versions share. */

import { type DownloadFault, type SiteFile, siteName } from "./protocol";

/** A connection that has brought nothing for this long is taken for lost. */
const SILENCE_MS = 30_000;

const CHOSEN = "chosen-version";

/** An earlier service worker reads a later one's, so its fields must keep their meanings. */
export interface Version {
  page: string;
  files: SiteFile[];
}

export class SiteFiles {
  constructor(private readonly base: string) {}

  /** Throws a `DownloadFault`. A cache that is blocked or full only means fetching it again. */
  async get(file: SiteFile, onBytes: (count: number) => void = () => {}): Promise<Response> {
    const cache = await this.cache().catch(() => null);
    const kept = await cache?.match(this.keyOf(file)).catch(() => null);
    if (kept) {
      onBytes(file.size);
      return kept;
    }
    const body = await this.fetchWhole(file, onBytes);
    const response = (): Response => new Response(body, { headers: { "Content-Type": file.type } });
    await cache?.put(this.keyOf(file), response()).catch(() => undefined);
    return response();
  }

  async missingOf(files: SiteFile[]): Promise<SiteFile[]> {
    const kept = new Set((await (await this.cache()).keys()).map(({ url }) => url));
    return files.filter((file) => !kept.has(this.keyOf(file)));
  }

  async keepOnly(files: SiteFile[]): Promise<void> {
    const cache = await this.cache();
    const wanted = new Set([this.urlOf(CHOSEN), ...files.map((one) => this.keyOf(one))]);
    const unwanted = (await cache.keys()).filter(({ url }) => !wanted.has(url));
    await Promise.all(unwanted.map((request) => cache.delete(request)));
  }

  /** The version that pages get. */
  async chosen(): Promise<Version | undefined> {
    return (await (await this.cache()).match(this.urlOf(CHOSEN)))?.json();
  }

  async choose(version: Version): Promise<void> {
    await (await this.cache()).put(this.urlOf(CHOSEN), new Response(JSON.stringify(version)));
  }

  urlOf(path: string): string {
    return new URL(path, this.base).href;
  }

  private async cache(): Promise<Cache> {
    return caches.open(siteName(this.base));
  }

  private keyOf({ path, sha256 }: SiteFile): string {
    return this.urlOf(`${path}?${sha256}`);
  }

  private async fetchWhole(file: SiteFile, onBytes: (count: number) => void): Promise<Blob> {
    const body = await receive(this.urlOf(file.path), onBytes).catch(() => fail("network"));
    // A Wi-Fi's sign-in page, or a host's own page for a missing file, must never be kept.
    return (await isWhole(body, file)) ? body : fail("damaged_file");
  }
}

async function receive(url: string, onBytes: (count: number) => void): Promise<Blob> {
  const silence = new AbortController();
  const giveUpLater = (): number => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = giveUpLater();
  try {
    const response = await fetch(url, { cache: "no-cache", signal: silence.signal });
    if (response.status >= 500) fail("network");
    const [reader, parts] = [response.body?.getReader(), [] as BlobPart[]];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = giveUpLater();
      parts.push(part.value);
      onBytes(part.value.length);
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}

async function isWhole(body: Blob, { size, sha256 }: SiteFile): Promise<boolean> {
  // Plain HTTP has no digests, but no cache to spoil either.
  if (body.size !== size || !isSecureContext) return body.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

export function fail(fault: DownloadFault): never {
  throw new Error(fault);
}
