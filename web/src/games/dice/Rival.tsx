import snowflake from "prop:snowflake";
import type { JSX } from "preact";
import { Prop } from "../../kit/Icon";
import { listOf } from "../../kit/words";
import type { DiceView } from "./game";
import { StarDie } from "./pieces";
import { type SeatProps, Who } from "./Who";
import { t } from "./words";
import "./rival.css";
import "./seat-notes.css";

/** A seat that is played on another device, or by a bot. */
export function Rival<View extends DiceView>(props: SeatProps<View>): JSX.Element {
  const { table, game, hand } = props;
  const dice = table.view.cups[hand.seat]?.dice ?? [];
  const faces = listOf(
    dice.map((number) => number || t("die.blank")),
    "unit",
  );
  const isOut = game.isOut?.(table.view, hand.seat);
  return (
    <li class={`rival ${isOut ? "out" : ""}`} data-seat={hand.seat}>
      <Who {...props} />
      {isOut ? (
        <b class="rival-out">{t("out")}</b>
      ) : (
        <span class="dice-row" role="img" aria-label={t("dice", { faces })}>
          {dice.map((number, position) => (
            <StarDie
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
    </li>
  );
}
