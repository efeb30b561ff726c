import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Table } from "../../client/table";
import { Avatar } from "../../kit/Avatar";
import { Icon } from "../../kit/Icon";
import { language } from "../../kit/language";
import { PaceBadge } from "../shared/paces";
import { type DiceGame, type DiceView, withoutDice } from "./game";
import type { Hand } from "./hand";
import { Coin } from "./pieces";
import { t } from "./words";
import "./who.css";

export interface SeatProps<View extends DiceView> {
  table: Table<View>;
  game: DiceGame<View>;
  hand: Hand;
  isAway?: boolean;
}

interface WhoProps<View extends DiceView> extends SeatProps<View> {
  /** Then the score here is for screen readers alone. */
  isScoreOnStage?: boolean;
}

/** A seat's face, name and score. */
export function Who<View extends DiceView>(props: WhoProps<View>): JSX.Element | null {
  const { table, game, isAway } = props;
  const { seat } = props.hand;
  const player = table.seats[seat];
  const face = useMemo(
    () => <Avatar of={player ?? {}} seat={seat} />,
    [player?.avatar, player?.bot],
  );
  const score = useMemo(() => game.score(table.view, seat), [withoutDice(table.view), language()]);
  if (!player) return null;
  return (
    <>
      <span class="who-face">
        {face}
        <PaceBadge handicap={player.handicap} />
        {game.isSafe?.(table, seat) && <Coin class="who-token" />}
        {isAway && (
          <span class="player-away" role="img" aria-label={t("away")}>
            <Icon name="offline" />
          </span>
        )}
      </span>
      <bdi class="who-name">{player.name}</bdi>
      <span class={props.isScoreOnStage ? "unseen" : "who-score"}>{score}</span>
    </>
  );
}
