import { keys, read, write } from "../kit/storage";

/** What this browser remembers of a table at which it has had a seat or a role. */
interface Saved {
  token: string | null;
  visitedMs: number;
  finished?: boolean;
}

// One key for each table, so that two tabs never overwrite each other's.
const PREFIX = "table:";

export function tokenFor(code: string): string | null {
  return read<Saved>(PREFIX + code)?.token ?? null;
}

export function saveToken(code: string, token: string | null, finished = false): void {
  write(PREFIX + code, { token, visitedMs: Date.now(), finished } satisfies Saved);
}

/** Takes this device's token along to a rematch, unless it has got another one there since. */
export function carryToken(from: string, to: string): void {
  const token = tokenFor(from);
  if (token && !read(PREFIX + to)) saveToken(to, token);
}

/** The codes of the games that may be continued, the latest first. */
export function unfinishedCodes(): string[] {
  return keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ code: key.slice(PREFIX.length), ...read<Saved>(key) }))
    .filter(({ token, finished }) => token && !finished)
    .sort((a, b) => (b.visitedMs ?? 0) - (a.visitedMs ?? 0))
    .map(({ code }) => code);
}
