/** The calls that several pages make. */

import { call, callOnce } from "./connection";
import type { Created, Grant, Network, NewTable, ShelfGame, Update } from "./generated/wire";
import { withOwnNames, withOwnTitle } from "./host-english";
import { forgetTable, tokenFor } from "./saved-tables";
import { site } from "./site";

/** The static site has them in its page, so that its shelf need not wait for Python. */
export async function shelfGames(): Promise<ShelfGame[]> {
  return (site?.games ?? (await call("GET /api/games", {}))).map(withOwnTitle);
}

export function hostNetwork(): Promise<Network> {
  return call("GET /api/network", {});
}

export function openTable(table: NewTable): Promise<Created> {
  return callOnce("POST /api/tables", (id) => ({ body: { ...table, id } }));
}

/** As a spectator sees it, unless `isOwn`. Then it counts as being there, and robots play on. */
export async function lookAtTable(code: string, isOwn = false): Promise<Update> {
  const table = await call("GET /api/tables/{code}", { code }, isOwn ? withToken(code) : undefined);
  return { ...table, seats: withOwnNames(table.seats) };
}

/** The seats and roles that this browser holds there. */
export function grantAt(code: string): Promise<Grant> {
  return call("GET /api/tables/{code}/grant", { code }, withToken(code));
}

export async function recordFile(code: string): Promise<Blob> {
  const record = await call("GET /api/tables/{code}/record", { code }, withToken(code));
  return new Blob([JSON.stringify(record)], { type: "application/json" });
}

export function withToken(code: string): { bearer: string | null } {
  return { bearer: tokenFor(code) };
}

/** Only its host may. */
export async function deleteTable(code: string): Promise<void> {
  await call("DELETE /api/tables/{code}", { code }, withToken(code));
  forgetTable(code);
}
