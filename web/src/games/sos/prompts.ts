import type { SosView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { idlePrompt } from "../shared/idle-prompt";
import { alienName, faceName, pairNames, t } from "./words";

/** What to do now, or whom to wait for. `held` is the piece that has been picked up. */
export function promptFor(table: Table<SosView>, away: number[], held: string | null): string {
  const name = activeName(table);
  const idle = idlePrompt(table, table.view.active, away);
  if (idle) return idle;
  if (table.offers.length === 0) return t("prompt.waiting", { name });
  if (!table.view.rolled) {
    return t(table.you.seats.length > 1 ? "prompt.roll_named" : "prompt.roll", { name });
  }
  return held ? whereTo(held) : whatToMove(table);
}

export function spokenFor(table: Table<SosView>): string {
  const { view } = table;
  const prompt = promptFor(table, [], null);
  if (table.status === "over") return "";
  if (table.offers.length === 0) return prompt;
  if (!view.rolled || !view.face) {
    const card = view.hands[view.active]?.card ?? "";
    return t("spoken.roll", { name: activeName(table), ...pairNames(card) });
  }
  const isUntouched = view.steps_left === view.face.steps && view.hazard_left === view.face.hazard;
  return isUntouched ? t("spoken.rolled", { face: faceName(view.face), prompt }) : prompt;
}

function activeName({ seats, view }: Table<SosView>): string {
  return seats[view.active]?.name ?? "";
}

function whereTo(held: string): string {
  const [verb, alien] = held.split(" ");
  if (verb === "move") return t("prompt.where_alien", { name: alienName(alien) });
  return t(verb === "hole" ? "prompt.where_hole" : "prompt.where_comet");
}

function whatToMove({ offers }: Table<SosView>): string {
  const offered = (kind: string): boolean => offers.some(({ key }) => key === `offer.${kind}`);
  const hazard = (["hole", "comet"] as const).find(offered);
  if (!hazard) return t("prompt.steps");
  return t(offered("step") ? `prompt.steps_or_${hazard}` : `prompt.${hazard}`);
}
