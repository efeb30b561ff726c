import type { SosView } from "../../client/generated/wire";
import type { EndingProps } from "../shared/game";
import { pairNames, paramsOf, t } from "./words";

/** What a seat did for the ship and its aliens. */
export function wordFor({ table: { view }, story }: EndingProps<SosView>, seat: number): string {
  const scored = view.hands[seat]?.scored ?? [];
  const [stars, lastCard] = [scored.length, scored.at(-1)];
  if (stars === view.cards_to_win) return t("end.won", { stars });
  if (stars === view.cards_to_win - 1) return t("end.one_short", { stars });
  if (lastCard) return t("end.thanked", { stars, ...pairNames(lastCard) });
  const hasStepped = story.some((event) => paramsOf(event, "stepped")?.seat === seat);
  return t(hasStepped ? "end.steps" : "end.aboard");
}
