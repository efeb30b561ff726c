import type { Update } from "../generated/wire";
import { ApiError, api } from "./api";
import { carryToken, codesWorthAsking, markFinished, markMissing } from "./saved";
import { isFinished } from "./table/context";

/** This browser's unfinished games. Its tokens are carried to rematches that it has missed. */
export async function gamesToContinue(): Promise<Update[]> {
  const tables = await Promise.all(codesWorthAsking().map(stillGoing));
  return [...new Map(tables.flat().map((table) => [table.code, table])).values()];
}

/** The table, or null. Its token is never forgotten, even if it cannot be found. */
export function savedTable(code: string): Promise<Update | null> {
  return api.look(code).catch((error) => {
    if (error instanceof ApiError && error.refusal.status === 404) markMissing(code);
    return null;
  });
}

/** The table, or its rematch. */
async function stillGoing(code: string): Promise<Update[]> {
  const table = await savedTable(code);
  if (!table) return [];
  if (!isFinished(table)) return [table];
  markFinished(code);
  if (!table.rematch) return [];
  carryToken(code, table.rematch);
  return stillGoing(table.rematch);
}
