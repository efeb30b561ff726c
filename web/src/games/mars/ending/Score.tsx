import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MarsView } from "../../../client/generated/wire";
import { seatedPlayers } from "../../../client/players/results";
import type { Table } from "../../../client/table";
import { readAloudIsOn, speak } from "../../../kit/speech";
import { ItemBadge } from "../pictures";
import { bestOf } from "../set-up";
import { Worth } from "../Worth";
import { t } from "../words";
import "./score.css";

/** What came home, and how it compares with the player's best. */
export function Score({ table }: { table: Table<MarsView> }): JSX.Element {
  const { items, worth } = table.view;
  const player = seatedPlayers(table)[0]?.player;
  const best = player && bestOf(player, table.options);
  const isBest = best?.code === table.code;
  useEffect(() => {
    if (isBest && readAloudIsOn.value) speak(t("best.new"), true);
  }, [isBest]);
  return (
    <section class={`mars-score ${isBest ? "best" : ""}`} aria-label={t("score", { worth })}>
      <Worth points={worth} />
      <p>
        <b>{t("score", { worth })} </b>
        {isBest && t("best.new")}
        {best && best.points > worth && t("best", { points: best.points })}
      </p>
      <span>{items.map((item) => item.worth > 0 && <ItemBadge key={item.id} item={item} />)}</span>
    </section>
  );
}
