/** Keeping the site's files for use with no network, and changing to a new version. */

import { signal } from "@preact/signals";
import type { VersionRequest } from "../../workers/protocol";
import { pauseAfter } from "./retrying";

const SCRIPT = "service-worker.js";
const LONGEST_PAUSE_MS = 5 * 60 * 1000;

/** It is "ready" only once every file has been seen in the cache. */
export const offlineState = signal<"preparing" | "interrupted" | "ready" | "impossible">(
  "preparing",
);

/** A later version, which has all its files. */
export const nextVersion = signal<ServiceWorker | null>(null);

let hasBegun = false;

export async function keepForOffline(): Promise<void> {
  if (hasBegun) return;
  hasBegun = true;
  for (let failures = 1; ; failures++) {
    offlineState.value = await tryToKeep();
    if (offlineState.value !== "interrupted") return;
    await pauseAfter(failures, LONGEST_PAUSE_MS);
  }
}

export function isFromCache(): boolean {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    // A browser that blocks storage may refuse even to be asked.
    return false;
  }
}

/** Reloads the page as the next version, unless it is that already or another tab needs this one. */
export async function changeVersion(next: ServiceWorker): Promise<void> {
  if (await ask(next, "take_over")) location.reload();
}

async function tryToKeep(): Promise<typeof offlineState.value> {
  try {
    const options = { updateViaCache: "none" } as const;
    const registration = await navigator.serviceWorker?.register(SCRIPT, options);
    if (!registration) return "impossible";
    const first = registration.active ?? registration.installing ?? registration.waiting;
    if (first) await reaching(first, "activated");
    watchForVersions(registration);
    const { active } = registration;
    return active && (await ask(active, "complete")) ? "ready" : "interrupted";
  } catch (error) {
    // A script that could not be fetched is a TypeError. The others are the browser's refusals.
    return error instanceof TypeError ? "interrupted" : "impossible";
  }
}

function watchForVersions(registration: ServiceWorkerRegistration): void {
  const look = async (): Promise<void> => {
    if (registration.installing) await reaching(registration.installing, "installed");
    nextVersion.value = registration.active && registration.waiting;
  };
  registration.onupdatefound = look;
  look();
  // An installed app may stay open for weeks, and a browser looks only when a page is loaded.
  document.onvisibilitychange = () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  };
}

/** Also settles if the worker has failed to install. */
function reaching(worker: ServiceWorker, state: ServiceWorkerState): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if ([state, "redundant"].includes(worker.state)) resolve();
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

function ask(worker: ServiceWorker, request: VersionRequest): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [port2]);
  });
}
