import type { MarsView } from "../../../client/generated/wire";
import type { Ending } from "../../shared/game";
import { t } from "../words";
import { EndingScene } from "./EndingScene";
import { Log } from "./Log";
import { featOf, reasonOf } from "./summary";

export const ENDING: Ending<MarsView> = {
  title: (table) => t(`end.${reasonOf(table)}`),
  Scene: EndingScene,
  wordFor({ table, story }) {
    const { kind, count } = featOf(table, story);
    return t(`word.${kind}`, { count });
  },
  Details: Log,
};
