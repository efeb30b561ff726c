import { siteName } from "../workers/protocol";

/** The page of a static site holds its settings. That of a server has none. */
export const siteSettings: string | undefined =
  globalThis.document?.getElementById("site")?.textContent;

/** Sites under one host share a browser's storage, so each has a name of its own there. */
export const STORAGE_NAME = siteSettings ? siteName(document.baseURI) : "spacetable";
