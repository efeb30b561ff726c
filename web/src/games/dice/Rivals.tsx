import snowflake from "prop:snowflake";
import type { JSX } from "preact";
import { Prop } from "../../kit/Icon";
import { listOf } from "../../kit/words";
import type { DiceView } from "./game";
import type { Hand } from "./hand";
import { FlatDie } from "./pieces";
import { type SeatProps, Who } from "./Who";
import { t } from "./words";
import "./rivals.css";
import "./seat-notes.css";

interface RivalsProps<View extends DiceView> extends Pick<SeatProps<View>, "table" | "game"> {
  hands: Hand[];
  away: number[];
}

/** The foot of the stage. This device's own seats have a name there, to keep the columns in line. */
export function Rivals<View extends DiceView>(props: RivalsProps<View>): JSX.Element {
  const { table, game, hands, away } = props;
  return (
    <ol class="rivals seat-columns" aria-label={t("rivals")}>
      {hands.map((hand) =>
        table.you.seats.includes(hand.seat) ? (
          <li key={hand.seat} class="own-place" data-seat={hand.seat} aria-hidden="true">
            <bdi>{table.seats[hand.seat]?.name}</bdi>
          </li>
        ) : (
          <Rival key={hand.seat} {...{ table, game, hand }} isAway={away.includes(hand.seat)} />
        ),
      )}
    </ol>
  );
}

/** A seat that is played on another device, or by a bot. */
function Rival<View extends DiceView>(props: SeatProps<View>): JSX.Element {
  const { table, game, hand } = props;
  const dice = table.view.cups[hand.seat]?.dice ?? [];
  const faces = listOf(
    dice.map((number) => number || t("die.blank")),
    "unit",
  );
  return (
    <li class="rival" data-seat={hand.seat}>
      <div class="rival-card">
        <div class="rival-head">
          <Who {...props} isScoreOnStage />
        </div>
        {game.isOut?.(table.view, hand.seat) ? (
          <b class="rival-out">{t("out")}</b>
        ) : (
          <span class="dice-row" role="img" aria-label={t("dice", { faces })}>
            {dice.map((number, position) => (
              <FlatDie
                key={position}
                number={number}
                isInTheAir={hand.inTheAir.value.includes(position)}
              />
            ))}
          </span>
        )}
        {hand.isLockedOut.value && (
          <span class="frost">
            <Prop src={snowflake} />
          </span>
        )}
      </div>
    </li>
  );
}
