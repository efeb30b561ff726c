/**
 * Serves one version of the site from the cache. It is installed only once it has every file.
 *
 * The version that pages get is kept in the cache, so a later worker can change it while this one
 * still runs. `skipWaiting` would not do: if the page fetches just then, Chromium puts it off.
 */

import { SiteFiles, type Version } from "./files";
import type { VersionRequest } from "./protocol";

declare const self: ServiceWorkerGlobalScope;
/** `spacetable site` writes it above this script, so each version is another service worker. */
declare const VERSION: Version;

const DOWNLOADS_AT_ONCE = 4;

const { registration } = self;
const site = new SiteFiles(registration.scope);
const pageUrls = [registration.scope, site.urlOf("index.html")];
let served: Promise<Version> | undefined;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respondTo(event.request)));
self.addEventListener("message", (event) =>
  event.waitUntil(
    carryOut(event.data)
      .catch(() => false)
      .then((isDone) => event.ports[0]?.postMessage(isDone)),
  ),
);

async function install(): Promise<void> {
  if (!(await complete(VERSION))) throw new Error("Some files could not be kept.");
}

/** By now no tab has an earlier version open. */
async function activate(): Promise<void> {
  await site.choose(VERSION);
  // A later version may be gathering its files in the same cache.
  if (!registration.installing && !registration.waiting) await site.keepOnly(VERSION.files);
  await self.clients.claim();
}

async function respondTo(request: Request): Promise<Response> {
  const url = withoutQuery(request.url);
  if (pageUrls.includes(url)) {
    served = chosenVersion();
    return new Response((await served).page, { headers: { "Content-Type": "text/html" } });
  }
  served ??= chosenVersion();
  const file = (await served).files.find(({ path }) => registration.scope + path === url);
  return file ? site.get(file) : fetch(request);
}

async function chosenVersion(): Promise<Version> {
  return (await site.chosen().catch(() => undefined)) ?? VERSION;
}

async function carryOut(request: VersionRequest): Promise<boolean> {
  if (request === "take_over") return takeOver();
  if (!(await complete(await chosenVersion()))) return false;
  await self.clients.claim();
  return true;
}

async function takeOver(): Promise<boolean> {
  if (JSON.stringify(await site.chosen()) === JSON.stringify(VERSION)) return false;
  if (!(await complete(VERSION))) return false;
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // Another tab may be in the middle of a game, and need its own version's files.
  if (windows.filter(({ url }) => pageUrls.includes(withoutQuery(url))).length > 1) return false;
  await site.choose(VERSION);
  if (!registration.installing) await site.keepOnly(VERSION.files);
  return true;
}

/** What has arrived is kept, so a download that is cut goes on from there. */
async function complete({ files }: Version): Promise<boolean> {
  const missing = await site.missingOf(files);
  const fetchSome = async (): Promise<void> => {
    for (let file = missing.pop(); file; file = missing.pop()) await site.get(file);
  };
  await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, fetchSome));
  return (await site.missingOf(files)).length === 0;
}

function withoutQuery(url: string): string {
  return url.replace(/[?#].*/, "");
}
