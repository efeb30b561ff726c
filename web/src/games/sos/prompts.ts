import type { Sentence, SosView } from "../../client/generated/wire";
import { seatOf } from "../../client/params";
import { isFinished, type Table } from "../../client/table";
import { idlePrompt } from "../shared/idle-prompt";
import { nameAt } from "../shared/seats";
import { alienName, faceName, pairNames, paramsOf, t } from "./words";

/** What to do now, or whom to wait for. `held` is the piece that has been picked up. */
export function promptFor(table: Table<SosView>, away: number[], held: string | null): string {
  const name = nameAt(table, table.view.active);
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
  if (isFinished(table)) return "";
  if (table.practice?.puzzle && view.face && !table.events.length && table.undo === null) {
    return t("spoken.puzzle", { face: faceName(view.face) });
  }
  if (table.offers.length === 0) return prompt;
  if (!view.rolled || !view.face) {
    const card = view.hands[view.active]?.card ?? "";
    return t("spoken.roll", { name: nameAt(table, view.active), ...pairNames(card) });
  }
  const isUntouched = view.steps_left === view.face.steps && view.hazard_left === view.face.hazard;
  return isUntouched ? t("spoken.rolled", { face: faceName(view.face), prompt }) : prompt;
}

export function heard(event: Sentence, table: Table<SosView>): string {
  const seat = seatOf(event) ?? -1;
  const name = nameAt(table, seat);
  if (paramsOf(event, "scored", "scored_for_free")) return t("heard.star", { name });
  if (event.key === "steps_lapsed" || event.key === "hazard_lapsed") return t("heard.stuck");
  if (table.you.seats.includes(seat)) return "";
  if (event.key === "moved_hole") return t("heard.hole", { name });
  return event.key === "moved_comet" ? t("heard.comet", { name }) : "";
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
