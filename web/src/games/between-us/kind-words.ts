import type { BetweenUsView } from "../../client/generated/wire";
import type { EndingProps } from "../shared/game";
import { walkOf } from "./journey";
import { travellerOf } from "./sides";
import { paramsOf, t } from "./words";

/** No further from the goal than this is close. */
const CLOSE = 4;

/** It gives no totals, since a loser's may well be the larger. */
export function wordFor({ table, story }: EndingProps<BetweenUsView>, seat: number): string {
  const { needed } = travellerOf(table.view, seat);
  const walks = story.flatMap((event) => walkOf(event) ?? []).filter((walk) => walk.seat === seat);
  if (needed === 0) return t("word.won");
  if (walks.length === 0) return t("word.ready");
  if (needed <= CLOSE) return t("word.close", { needed });
  const doubles = story.filter((event) => paramsOf(event, "rolled_double")?.seat === seat).length;
  return doubles > 0 ? t("word.doubles", { doubles }) : t("word.hopped");
}
