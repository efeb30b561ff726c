import type { MarsEvent, MarsOutcome, MarsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { listOf } from "../../kit/words";
import { idlePrompt } from "../shared/idle-prompt";
import { nameAt } from "../shared/seats";
import { outcomeName, priceOf, t, termText } from "./words";

const CHOICES_IN_WORDS = ["settling", "discarding", "picking_up"];

export function offersVerb({ offers }: Table<MarsView>, verb: string): boolean {
  return offers.some(({ action }) => action.startsWith(verb));
}

export function isPacking(view: MarsView): boolean {
  return view.turn === 0 && view.phase === "picking_up";
}

/** Whether nothing has been done yet. In the ruins, every artifact can then still be taken. */
export function isOutset({ view, offers }: Table<MarsView>): boolean {
  if (view.starts_in_ruins) {
    const lying = view.tiles.flatMap((tile) => tile.items);
    return isPacking(view) && view.items.length === 0 && offers.length > lying.length;
  }
  return view.turn === 1 && view.tiles.length === 1 && view.phase === "moving";
}

export function briefingFor({ artifacts_needed: need, starts_in_ruins }: MarsView): string {
  return t(starts_in_ruins ? "brief.ruins" : "brief", { need });
}

/** What to do now, or whom to wait for. */
export function promptFor(table: Table<MarsView>, away: number[] = [], isDriving = false): string {
  const name = nameAt(table, 0);
  const { phase } = table.view;
  const idle = idlePrompt(table, 0, away, t("prompt.over"));
  if (idle) return idle;
  if (table.offers.length === 0) return t("prompt.watching", { name });
  if (isPacking(table.view)) return t("prompt.packing");
  switch (phase) {
    case "reading":
      return t(openOutcomesOf(table.view.event).length > 1 ? "prompt.choosing" : "prompt.reading");
    case "settling":
      return t(offersVerb(table, "vent") ? "prompt.settling" : "prompt.settling_only");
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
  if (!offersVerb(table, "move"))
    return t(offersVerb(table, "drive") ? "prompt.drive" : "prompt.stuck");
  const { view, offers } = table;
  if (view.free_now) return t("prompt.free_step");
  if (view.steps > 0) return t("prompt.second_step");
  const hasSpareAir = offers.some((offer) => priceOf(offer).flow === "gains");
  if (!hasSpareAir && offers.some((offer) => priceOf(offer).fatal)) return t("prompt.last_step");
  if (view.artifacts < view.artifacts_needed) return t("prompt.first_step");
  return t(view.tiles.some((tile) => tile.ship) ? "prompt.go_home" : "prompt.find_ship");
}

export function openOutcomesOf(event: MarsEvent | null): MarsOutcome[] {
  return event?.outcomes.filter(({ verdict }) => verdict === "applies") ?? [];
}

/** The card has just been read out, so this is only the first gain, and the price. */
export function briefly(outcome: MarsOutcome): string {
  const gain = outcome.terms.find(({ tone }) => tone === "gain");
  const told = outcome.terms.filter((term) => term === gain || /price|danger/.test(term.tone));
  const terms = (told.length > 0 ? told : outcome.terms.slice(0, 1)).map(termText);
  return t("spoken.outcome", { name: outcomeName(outcome), terms: listOf(terms, "unit") });
}

function choicesIn({ view, offers }: Table<MarsView>): string[] {
  if (offers.length < 2) return [];
  if (view.phase === "reading") return openOutcomesOf(view.event).map(briefly);
  return CHOICES_IN_WORDS.includes(view.phase) ? offers.map(say) : [];
}

export function spokenFor(table: Table<MarsView>): string {
  if (table.status === "over") return "";
  const prompt = promptFor(table);
  const choices = listOf(choicesIn(table), "disjunction");
  const question = choices ? t("spoken.choices", { prompt, choices }) : prompt;
  return isOutset(table) ? `${briefingFor(table.view)} ${question}` : question;
}
