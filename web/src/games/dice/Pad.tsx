import wand from "prop:magic-wand";
import snowflake from "prop:snowflake";
import type { JSX } from "preact";
import type { Cup } from "../../generated/wire";
import { Icon, Prop } from "../../kit/Icon";
import { ClaimButton } from "./ClaimButton";
import type { DiceView } from "./game";
import type { Hand } from "./hand";
import type { Keys } from "./keys";
import { MainButton } from "./MainButton";
import { Press } from "./Press";
import { StarDie } from "./pieces";
import { type SeatProps, Who } from "./Who";
import { t } from "./words";
import "./pad.css";

/** The dice and buttons of a seat that is played on this device. */
export function Pad<View extends DiceView>(
  props: SeatProps<View> & { keys: Keys },
): JSX.Element | null {
  const { table, game, hand, keys } = props;
  const cup = table.view.cups[hand.seat];
  if (!cup) return null;
  const offered = table.offers.filter(({ seat }) => seat === hand.seat).map(({ action }) => action);
  return (
    <section
      class="pad-place"
      aria-label={t("pad", { name: table.seats[hand.seat]?.name ?? "" })}
      data-seat={hand.seat}
    >
      <div class={`pad ${game.isOut?.(table.view, hand.seat) ? "out" : ""}`}>
        <div class="pad-head">
          <Who {...props} />
          <Press
            class="pad-assist"
            label={t("assist")}
            pressed={hand.isAssisted.value}
            onPress={() => hand.toggleAssistant()}
          >
            <Prop src={wand} />
            {hand.isAssisted.value && <Icon name="check" />}
          </Press>
        </div>
        <Dice hand={hand} cup={cup} keys={keys.dice} />
        <div class="pad-buttons">
          <MainButton
            {...{ hand, cup, offered }}
            isRacing={table.view.is_racing}
            shortcut={keys.main}
          />
          {game.claims(table).map((claim, place) => (
            <ClaimButton
              key={claim.action}
              {...{ claim, hand }}
              isOffered={offered.includes(claim.action)}
              shortcut={keys.claims[place]}
            />
          ))}
        </div>
        <div role="alert" class={hand.isLockedOut.value ? "frost" : "unseen"}>
          {hand.isLockedOut.value && (
            <>
              <Prop src={snowflake} />
              {hand.fault.value}
            </>
          )}
        </div>
      </div>
    </section>
  );
}

function Dice({ hand, cup, keys }: { hand: Hand; cup: Cup; keys: string[] }): JSX.Element {
  const kept = hand.kept(cup);
  return (
    <div class="dice-row">
      {cup.dice.map((number, position) => {
        const isInTheAir = hand.inTheAir.value.includes(position);
        const face = isInTheAir ? t("die.rolling") : number || t("die.blank");
        return (
          <Press
            key={position}
            class="pad-die"
            label={t("die", { position: position + 1, face })}
            pressed={kept.includes(position)}
            shortcut={keys[position]}
            onPress={() => hand.toggle(position, cup)}
          >
            <StarDie number={number} isInTheAir={isInTheAir} />
            <span class="pad-kept">
              <Icon name="check" />
            </span>
          </Press>
        );
      })}
    </div>
  );
}
