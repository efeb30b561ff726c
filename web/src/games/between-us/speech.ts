import type { BetweenUsView, Sentence } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { idlePrompt } from "../shared/idle-prompt";
import { nameAt } from "../shared/seats";
import { travellerOf } from "./sides";
import { paramsOf, t } from "./words";

export function promptFor(table: Table<BetweenUsView>, away: number[] = []): string {
  const { view } = table;
  const { side, needed } = travellerOf(view, view.active);
  const params = { name: nameAt(table, view.active), needed };
  const idle = idlePrompt(table, view.active, away);
  if (idle) return idle;
  if (table.offers.length === 0) return t("prompt.waiting", params);
  if (view.choosing) return t(`prompt.${side}`);
  return t(table.you.seats.length > 1 ? "prompt.roll_named" : "prompt.roll", params);
}

export function spoken(table: Table<BetweenUsView>): string {
  if (table.offers.length === 0) return "";
  const prompt = promptFor(table);
  if (!table.view.choosing) return t("spoken.roll", { prompt });
  const walks = table.offers.flatMap((offer) => paramsOf(offer, "offer.advance") ?? []);
  if (walks.some(({ block }) => block === "goal")) return t("tip.goal");
  return t(walks.length > 0 ? "spoken.walk" : "spoken.again");
}

export function heard(event: Sentence, table: Table<BetweenUsView>): string {
  const walk = paramsOf(event, "walked");
  if (walk) return t("heard.walked", { name: nameAt(table, walk.seat), steps: walk.steps });
  const slip = paramsOf(event, "slipped.oops", "slipped.sorry");
  if (slip) return t(event.key === "slipped.oops" ? "heard.oops" : "heard.sorry", slip);
  const push = paramsOf(event, "pushed");
  if (push) return t("heard.pushed", { name: nameAt(table, push.mover), steps: push.steps });
  if (paramsOf(event, "overshot.wrap", "overshot.stop")) return t("heard.too_far");
  if (event.key.startsWith("gave")) return t("heard.gave");
  return paramsOf(event, "rolled_zeros") ? t("heard.zeros") : "";
}
