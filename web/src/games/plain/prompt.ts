import { isFinished, type Table } from "../../client/table";
import { listOf } from "../../kit/words";
import { nameAt } from "../shared/seats";
import { t as shared } from "../shared/words";
import { t } from "./words";

/** The seats that this device may act for now. */
export function seatsToPlay({ offers }: Table<unknown>): number[] {
  return [...new Set(offers.map(({ seat }) => seat))];
}

export function promptFor(
  table: Table<unknown>,
  away: number[],
  seat = seatsToPlay(table)[0],
): string {
  const [winner, ...tied] = table.outcome?.winners ?? [];
  if (winner !== undefined && tied.length === 0) {
    return shared("prompt.won", { name: nameAt(table, winner) });
  }
  if (isFinished(table)) return shared("prompt.ended");
  if (table.status === "paused") return shared("prompt.paused");
  if (seat !== undefined) return t("prompt.yours", { name: nameAt(table, seat) });
  const absent = table.actors.find((actor) => away.includes(actor));
  if (absent !== undefined) return shared("prompt.away", { name: nameAt(table, absent) });
  const names = listOf(table.actors.map((actor) => nameAt(table, actor)));
  return t("prompt.theirs", { names, count: table.actors.length });
}
