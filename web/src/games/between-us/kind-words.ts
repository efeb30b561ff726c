import type { BetweenUsView } from "../../client/generated/wire";
import type { EndingProps } from "../shared/game";
import { walkOf } from "./journey";
import { travellerOf } from "./sides";
import { paramsOf, t } from "./words";

/** No further from the goal than this is close. */
const CLOSE = 4;

export function wordFor({ table, story }: EndingProps<BetweenUsView>, seat: number): string {
  const { needed } = travellerOf(table.view, seat);
  const walks = story.flatMap((event) => walkOf(event) ?? []).filter((walk) => walk.seat === seat);
  if (needed === 0) return t("word.won", { steps: walks.at(-1)?.steps ?? 0 });
  const hops = walks.reduce((sum, { stops }) => sum + stops.length, 0);
  if (hops === 0) return t("word.ready", { needed });
  if (needed <= CLOSE) return t("word.close", { needed });
  const doubles = story.filter((event) => paramsOf(event, "rolled_double")?.seat === seat).length;
  return doubles > 0 ? t("word.doubles", { doubles, needed }) : t("word.hopped", { hops, needed });
}
