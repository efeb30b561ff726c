import trophy from "prop:trophy";
import type { JSX } from "preact";
import type { Update } from "../../client/generated/wire";
import { Avatar } from "../../kit/Avatar";
import { Prop } from "../../kit/Icon";
import { t } from "./words";

interface KindWordsProps {
  update: Update;
  /** One for each seat. */
  words: string[];
  /** Whether winners come first, with a cup. Nobody else is ever ranked. */
  isRanked: boolean;
}

export function KindWords({ update, words, isRanked }: KindWordsProps): JSX.Element {
  const winners = update.outcome?.winners ?? [];
  const hasCup = (seat: number): boolean =>
    isRanked && winners.includes(seat) && winners.length < update.seats.length;
  const seats = [...update.seats.entries()].sort(([a], [b]) => +hasCup(b) - +hasCup(a));
  return (
    <ul class="result-words">
      {seats.map(([seat, player]) => (
        <li key={seat} class={hasCup(seat) ? "winner" : undefined}>
          <Avatar of={player} seat={seat} />
          <span>
            <bdi translate={false}>{t("result.name", { name: player.name })}</bdi> {words[seat]}
          </span>
          {hasCup(seat) && <Prop src={trophy} />}
        </li>
      ))}
    </ul>
  );
}
