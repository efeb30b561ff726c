import { isRefusal, RefusalError } from "./connection";
import type { Update } from "./generated/wire";
import { grantAt, lookAtTable } from "./requests";
import {
  carryToken,
  codesWorthAsking,
  forgetTable,
  isPutAway,
  markFinished,
  markMissing,
} from "./saved-tables";
import { isFinished } from "./table";

/** This browser's unfinished games. Its tokens are carried to rematches that it has missed. */
export async function gamesToContinue(): Promise<Update[]> {
  const tables = await Promise.all(codesWorthAsking().map(stillGoing));
  return [...new Map(tables.flat().map((table) => [table.code, table])).values()];
}

/** The table, or null. Its token is forgotten only if the table is known to be deleted. */
export function savedTable(code: string): Promise<Update | null> {
  return lookAtTable(code).catch((error) => {
    if (isRefusal(error, "table_deleted")) forgetTable(code);
    else if (error instanceof RefusalError && error.refusal.status === 404) markMissing(code);
    return null;
  });
}

/** The table, or its rematch. */
async function stillGoing(code: string): Promise<Update[]> {
  const table = await savedTable(code);
  if (!table) return [];
  if (!isFinished(table)) return (await hasPlaceAt(code)) ? [table] : [];
  markFinished(code);
  if (!table.rematch) return [];
  carryToken(code, table.rematch);
  return isPutAway(table.rematch) ? [] : stillGoing(table.rematch);
}

/** The seat may have been given to another device since. */
async function hasPlaceAt(code: string): Promise<boolean> {
  const grant = await grantAt(code).catch(() => null);
  return grant === null || grant.seats.length + grant.roles.length > 0;
}
