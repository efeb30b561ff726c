import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const SOURCE = join(import.meta.dirname, "../src");

/** The path and text of each file of the client whose name matches. */
export function sources(name) {
  return readdirSync(SOURCE, { recursive: true })
    .filter((path) => name.test(path) && !path.includes("generated"))
    .map((path) => ({ path: join(SOURCE, path), text: readFileSync(join(SOURCE, path), "utf8") }));
}
