import { computed, signal } from "@preact/signals";
import { type HistoryMethod, onPageChange, openPage } from "../kit/history";
import { tidyCode } from "./codes";
import { site } from "./site";

/** Where the site is, with any path prefix that a proxy has put before it. */
export const BASE = document.baseURI;

// A relative base would be resolved afresh after each navigation.
document.querySelector("base")?.setAttribute("href", BASE);

export const CLASSROOM = "classroom";
export const COMPOSE = "compose";
export const PARENTS = "parents";
export const PASSPORT = "passport";
export const PUZZLES = "puzzles";
export const REPLAY = "replay";

/** The address from the base on, such as "t/ABC123" or "classroom?page=decks". */
export const address = signal(currentAddress());

/** The code in the address, or null on a page that is no table's. */
export const tableCode = computed(() => {
  const [path = ""] = address.value.split("?");
  return path.startsWith("t/") ? tidyCode(path.slice(2)) : null;
});

onPageChange(() => {
  address.value = currentAddress();
});

export function go(to: string, how: HistoryMethod = "pushState"): void {
  openPage(urlOf(to), how);
}

export function goHome(): void {
  go("");
}

export function goToTable(code: string): void {
  go(`t/${code}`);
}

export function goToReplay(code: string, query = ""): void {
  go(`${REPLAY}/${code}${query}`);
}

export function tableUrl(code: string, base = BASE): string {
  return urlOf(`t/${code}`, base);
}

/** A file host has only the one page, so there the address goes into the query. */
export function urlOf(to: string, base = BASE): string {
  return new URL(site && to ? `?/${to}` : to || ".", base).href;
}

/** `address` changes only with the page. This also has what a page has since put in its query. */
export function currentAddress(): string {
  if (site) return location.search.startsWith("?/") ? location.search.slice(2) : "";
  return location.pathname.slice(new URL(BASE).pathname.length) + location.search;
}
