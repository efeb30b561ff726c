import { signal } from "@preact/signals";

/** Where the site is, with any path prefix that a proxy has put before it. */
export const BASE = document.baseURI;

// A relative base would be resolved afresh after each navigation.
document.querySelector("base")?.setAttribute("href", BASE);

/** The code in the address, as it was typed, or null on the home page. */
export const tableCode = signal(codeInAddress());

addEventListener("popstate", () => {
  tableCode.value = codeInAddress();
});

export function goHome(): void {
  history.pushState(null, "", BASE);
  tableCode.value = null;
}

export function goToTable(code: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", tableUrl(code));
  tableCode.value = code;
}

export function tableUrl(code: string, base = BASE): string {
  return new URL(`t/${code}`, base).href;
}

/** A link's one-time secret, which is wiped from the address as it is read. */
export function takeSecret(): string | null {
  const secret = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (secret) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return secret;
}

/** Codes are kept in one spelling, since a seat's token is filed under its code. */
export function tidyCode(typed: string): string {
  return typed.replace(/%20|[^a-z0-9]/gi, "").toUpperCase();
}

function codeInAddress(): string | null {
  const path = location.pathname.slice(new URL(BASE).pathname.length);
  return path.startsWith("t/") ? tidyCode(path.slice(2)) : null;
}
