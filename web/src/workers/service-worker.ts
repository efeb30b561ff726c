/** Serves one version of the site from the cache. It is installed only once it has every file. */

import { SiteFiles } from "./files";
import type { SiteFile, VersionRequest } from "./protocol";

declare const self: ServiceWorkerGlobalScope;
/** `spacetable site` writes it above this script, so each version is another service worker. */
declare const VERSION: { page: string; files: SiteFile[] };

const DOWNLOADS_AT_ONCE = 4;

const { registration } = self;
const site = new SiteFiles(registration.scope);
const fileAt = new Map(VERSION.files.map((file) => [site.urlOf(file.path), file]));
const pageUrls = [registration.scope, site.urlOf("index.html")];

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) =>
  event.waitUntil(
    carryOut(event.data)
      .catch(() => false)
      .then((isDone) => event.ports[0]?.postMessage(isDone)),
  ),
);

self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  const file = fileAt.get(url);
  if (file) event.respondWith(site.get(file));
  else if (pageUrls.includes(url)) {
    event.respondWith(new Response(VERSION.page, { headers: { "Content-Type": "text/html" } }));
  }
});

async function install(): Promise<void> {
  if (!(await complete())) throw new Error("Some files could not be kept.");
}

async function activate(): Promise<void> {
  // A later version may be gathering its files in the same cache.
  if (!registration.installing && !registration.waiting) await site.keepOnly(VERSION.files);
  await self.clients.claim();
}

async function carryOut(request: VersionRequest): Promise<boolean> {
  if (!(await complete())) return false;
  if (request === "complete") {
    await self.clients.claim();
    return true;
  }
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = windows.filter(({ url }) => pageUrls.includes(url.replace(/[?#].*/, "")));
  // Another tab may be in the middle of a game, and need its own version's files.
  if (ours.length > 1) return false;
  void self.skipWaiting();
  return true;
}

/** What has arrived is kept, so a download that is cut goes on from there. */
async function complete(): Promise<boolean> {
  const missing = await site.missingOf(VERSION.files);
  const fetchSome = async (): Promise<void> => {
    for (let file = missing.pop(); file; file = missing.pop()) await site.get(file);
  };
  await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, fetchSome));
  return (await site.missingOf(VERSION.files)).length === 0;
}
