import type { Table } from "../../client/table";
import { nameAt } from "./seats";
import { t } from "./words";

/** The prompt while `seat` cannot play, or null. A game may have its own words for its `end`. */
export function idlePrompt(
  table: Table<unknown>,
  seat: number,
  away: number[],
  end?: string,
): string | null {
  const { status, offers } = table;
  const name = nameAt(table, seat);
  if (status === "over") return end ?? t("prompt.won", { name });
  if (status === "ended") return end ?? t("prompt.ended");
  if (status !== "playing") return t("prompt.paused");
  return away.includes(seat) && offers.length === 0 ? t("prompt.away", { name }) : null;
}
