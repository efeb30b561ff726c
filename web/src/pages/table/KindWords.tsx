import trophy from "prop:trophy";
import type { JSX } from "preact";
import type { Update } from "../../client/generated/wire";
import type { Member } from "../../games/shared/teams";
import { Avatar } from "../../kit/Avatar";
import { Prop } from "../../kit/Icon";
import { t } from "./words";

interface KindWordsProps {
  update: Update;
  /** One for each player, also in a team. */
  words: { seat: number; member: Member; word: string }[];
  /** Whether winners come first, with a cup. Nobody else is ever ranked. */
  isRanked: boolean;
}

export function KindWords({ update, words, isRanked }: KindWordsProps): JSX.Element {
  const winners = update.outcome?.winners ?? [];
  const hasCup = (seat: number): boolean =>
    isRanked && winners.includes(seat) && winners.length < update.seats.length;
  const ranked = [...words].sort((a, b) => +hasCup(b.seat) - +hasCup(a.seat));
  return (
    <ul id="result-words" class="plain-list result-words">
      {ranked.map(({ seat, member, word }) => (
        <li key={`${seat} ${member.name}`} class={hasCup(seat) ? "winner" : undefined}>
          <Avatar of={member} seat={seat} />
          <span>
            <b translate={false}>{t("result.name", { name: member.name })}</b> {word}
          </span>
          {hasCup(seat) && <Prop src={trophy} />}
        </li>
      ))}
    </ul>
  );
}
