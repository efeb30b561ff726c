import crown from "prop:crown";
import type { ComponentChildren, JSX } from "preact";
import type { Table } from "../../client/table";
import { Avatar } from "../../kit/Avatar";
import { Icon, Prop } from "../../kit/Icon";
import { listOf } from "../../kit/words";
import { t } from "./words";
import "./players.css";

interface PlayersProps {
  table: Table<unknown>;
  away: number[];
  /** The seats that are ahead. None is, while all are level. */
  leaders?: number[];
  score(seat: number): ComponentChildren;
  /** What the game shows beside each player, such as a card. */
  holding(seat: number): ComponentChildren;
}

export function Players({ table, away, leaders, score, holding }: PlayersProps): JSX.Element {
  return (
    <ol class="players" aria-label={t("players")} data-count={table.seats.length}>
      {table.seats.map((player, seat) => {
        const isActing = table.actors.includes(seat);
        const notes = [
          table.you.seats.includes(seat) && t("player.you"),
          player.bot && t("player.robot"),
          away.includes(seat) && t("player.away"),
          leaders?.includes(seat) && t("player.ahead"),
          isActing && t("player.acting"),
        ];
        return (
          <li key={seat} class="player" data-seat={seat} aria-current={isActing || undefined}>
            <span class="player-face">
              <Avatar of={player} seat={seat} />
              {leaders?.includes(seat) && <Prop src={crown} class="player-crown" />}
              {away.includes(seat) && (
                <span class="player-away">
                  <Icon name="offline" />
                </span>
              )}
            </span>
            <bdi class="player-name" translate={false}>
              {player.name}
            </bdi>
            <span class="unseen">
              {listOf(
                notes.flatMap((note) => note || []),
                "unit",
              )}
            </span>
            <span class="player-score">{score(seat)}</span>
            <span class="player-holding">{holding(seat)}</span>
          </li>
        );
      })}
    </ol>
  );
}
