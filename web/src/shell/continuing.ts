import type { Update } from "../generated/wire";
import { api } from "./api";
import { carryToken, codesWorthAsking, markFinished } from "./saved";
import { isFinished } from "./table/context";

/** This browser's unfinished games. Its tokens are carried to rematches that it has missed. */
export async function gamesToContinue(): Promise<Update[]> {
  const tables = await Promise.all(codesWorthAsking().map(stillGoing));
  return [...new Map(tables.flat().map((table) => [table.code, table])).values()];
}

/** The table, or its rematch. One that cannot be found is left out, and never forgotten. */
async function stillGoing(code: string): Promise<Update[]> {
  const table = await api.look(code).catch(() => null);
  if (!table) return [];
  if (!isFinished(table)) return [table];
  markFinished(code);
  if (!table.rematch) return [];
  carryToken(code, table.rematch);
  return stillGoing(table.rematch);
}
