import type { JSX } from "preact";
import type { BetweenUsView, Track } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { listOf } from "../../kit/words";
import { nameAt } from "../shared/seats";
import { SIDES, type Side, symbolsOf } from "./sides";
import { t } from "./words";

/** The board, for a screen reader. */
export function Description({ table }: { table: Table<BetweenUsView> }): JSX.Element {
  const { view, actors } = table;
  return (
    <ul class="unseen" aria-label={t("board")}>
      {view.travellers.map(({ side, position, needed }, seat) => (
        <li key={seat} aria-current={actors.includes(seat) || undefined}>
          {t("board.traveller", { name: nameAt(table, seat), side: t(side), position, needed })}
        </li>
      ))}
      {SIDES.map((side) => (
        <li key={side}>{describePath(side, view.track)}</li>
      ))}
    </ul>
  );
}

function describePath(side: Side, track: Track): string {
  const symbols = [...symbolsOf(side, track)];
  const numbers = (symbol: string): string =>
    listOf(
      symbols.flatMap((one, position) => (one === symbol ? position : [])),
      "unit",
    ) || t("board.none");
  return t("board.path", {
    side: t(side),
    blocks: symbols.length - 1,
    oops: numbers("o"),
    sorry: numbers("s"),
  });
}
