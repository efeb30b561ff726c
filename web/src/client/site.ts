/** Whether the application runs in this browser, as on the static site, and how it is doing. */

import { signal } from "@preact/signals";
import { siteSettings } from "../kit/site-name";
import type { DownloadFault, Runtime, SaveFault } from "../workers/protocol";
import type { ShelfGame } from "./generated/wire";

/** Null on a server. */
export const site: { games: ShelfGame[]; runtime: Runtime } | null = JSON.parse(
  siteSettings ?? "null",
);

/** Only a server can seat, or show a game on, another device. */
export const reachesOtherDevices = site === null;

/** How far Python has got with starting, from 0 to 1. Null once it runs, and on a server. */
export const startProgress = signal<number | null>(site && 0);
export const awaitsNetwork = signal(false);

export type SiteFault =
  Exclude<DownloadFault, "network"> | "no_webassembly" | "crashed" | "other_tab";

/** Why nothing can be played in this tab. */
export const siteFault = signal<SiteFault | null>(null);

/** Why the latest save failed, if it did. */
export const saveFault = signal<SaveFault | null>(null);
