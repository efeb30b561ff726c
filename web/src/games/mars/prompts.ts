import type { MarsView } from "../../generated/wire";
import type { Table } from "../../kit/game";
import { t } from "./words";

export function isOffered({ offers }: Table<MarsView>, verb: string): boolean {
  return offers.some(({ action }) => action.startsWith(verb));
}

export function isOutset(view: MarsView): boolean {
  return view.turn === 1 && view.tiles.length === 1 && view.phase === "moving";
}

export function briefingFor({ artifacts_needed: need }: MarsView): string {
  return t(need === 1 ? "brief.one" : "brief.many", { need });
}

/** What to do now, or whom to wait for. */
export function promptFor(table: Table<MarsView>, away: number[] = [], isDriving = false): string {
  const name = table.seats[0]?.name ?? "";
  const { phase } = table.view;
  if (table.status === "paused") return t("prompt.paused");
  if (table.status !== "playing") return t("prompt.over");
  if (away.length > 0) return t("prompt.away", { name });
  if (table.offers.length === 0) return t("prompt.watching", { name });
  switch (phase) {
    case "reading":
      return t(table.offers.length > 1 ? "prompt.choosing" : "prompt.reading");
    case "settling":
      return t(isOffered(table, "vent") ? "prompt.settling" : "prompt.settling_only");
    case "placing":
    case "turning":
    case "shoved":
    case "discarding":
    case "picking_up":
      return t(`prompt.${phase}`);
    default:
      return whereToGo(table, isDriving);
  }
}

function whereToGo(table: Table<MarsView>, isDriving: boolean): string {
  if (isDriving) return t("prompt.drive");
  if (!isOffered(table, "move"))
    return t(isOffered(table, "drive") ? "prompt.drive" : "prompt.stuck");
  if (table.view.free_now) return t("prompt.free_step");
  return t(table.view.steps === 0 ? "prompt.first_step" : "prompt.second_step");
}

export function spokenFor(table: Table<MarsView>): string {
  if (table.status === "over") return "";
  const prompt = promptFor(table);
  return isOutset(table.view) ? `${briefingFor(table.view)} ${prompt}` : prompt;
}
