import type { MarsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { listOf } from "../../kit/words";
import { idlePrompt } from "../shared/idle-prompt";
import { priceOf, t } from "./words";

const CHOICES_IN_WORDS = ["reading", "settling", "discarding", "picking_up"];

export function isOffered({ offers }: Table<MarsView>, verb: string): boolean {
  return offers.some(({ action }) => action.startsWith(verb));
}

export function isOutset(view: MarsView): boolean {
  return view.turn === 1 && view.tiles.length === 1 && view.phase === "moving";
}

export function briefingFor({ artifacts_needed: need }: MarsView): string {
  return t("brief", { need });
}

/** What to do now, or whom to wait for. */
export function promptFor(table: Table<MarsView>, away: number[] = [], isDriving = false): string {
  const name = table.seats[0]?.name ?? "";
  const { phase } = table.view;
  const idle = idlePrompt(table, 0, away, t("prompt.over"));
  if (idle) return idle;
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
  const { view, offers } = table;
  if (view.free_now) return t("prompt.free_step");
  if (view.steps > 0) return t("prompt.second_step");
  const hasSpareAir = offers.some((offer) => priceOf(offer).flow === "gains");
  if (!hasSpareAir && offers.some((offer) => priceOf(offer).fatal)) return t("prompt.last_step");
  if (view.artifacts < view.artifacts_needed) return t("prompt.first_step");
  return t(view.tiles.some((tile) => tile.ship) ? "prompt.go_home" : "prompt.find_ship");
}

export function spokenFor(table: Table<MarsView>): string {
  if (table.status === "over") return "";
  const prompt = promptFor(table);
  if (CHOICES_IN_WORDS.includes(table.view.phase) && table.offers.length > 1) {
    return t("spoken.choices", { prompt, choices: listOf(table.offers.map(say), "disjunction") });
  }
  return isOutset(table.view) ? `${briefingFor(table.view)} ${prompt}` : prompt;
}
