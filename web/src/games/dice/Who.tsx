import type { JSX } from "preact";
import type { Table } from "../../client/table";
import { Avatar } from "../../kit/Avatar";
import { Icon } from "../../kit/Icon";
import { PaceBadge } from "../shared/paces";
import type { DiceGame, DiceView } from "./game";
import type { Hand } from "./hand";
import { Coin } from "./pieces";
import { t } from "./words";

export interface SeatProps<View extends DiceView> {
  table: Table<View>;
  game: DiceGame<View>;
  hand: Hand;
  isAway?: boolean;
}

/** A seat's face, name and score. */
export function Who<View extends DiceView>({
  table,
  game,
  hand,
  isAway,
}: SeatProps<View>): JSX.Element | null {
  const { seat } = hand;
  const player = table.seats[seat];
  if (!player) return null;
  return (
    <>
      <span class="who-face">
        <Avatar of={player} seat={seat} />
        <PaceBadge handicap={player.handicap} />
        {game.isSafe?.(table, seat) && <Coin class="who-token" />}
        {isAway && (
          <span class="player-away" role="img" aria-label={t("away")}>
            <Icon name="offline" />
          </span>
        )}
      </span>
      <bdi class="who-name">{player.name}</bdi>
      <span class="who-score" data-score={seat}>
        {game.score(table.view, seat)}
      </span>
    </>
  );
}
