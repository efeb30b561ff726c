import wand from "prop:magic-wand";
import snowflake from "prop:snowflake";
import type { JSX } from "preact";
import type { Cup } from "../../client/generated/wire";
import { pageDirection } from "../../kit/bidi";
import { Icon, Prop } from "../../kit/Icon";
import { listOf } from "../../kit/words";
import { actionsOf } from "../shared/offers";
import { nameAt } from "../shared/seats";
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
import "./pad-buttons.css";
import "./pad-shapes.css";
import "./seat-notes.css";

type PadProps<View extends DiceView> = SeatProps<View> & { keys: Keys };

/** The dice and buttons of a seat that is played on this device. */
export function Pad<View extends DiceView>(props: PadProps<View>): JSX.Element | null {
  const { table, game, hand } = props;
  const cup = table.view.cups[hand.seat];
  if (!cup) return null;
  const name = nameAt(table, hand.seat);
  const isOut = game.isOut?.(table.view, hand.seat);
  return (
    <section class="pad-place" aria-label={t("pad", { name })} data-seat={hand.seat}>
      <div class={`pad ${isOut ? "out" : ""}`}>
        <div class="pad-head" dir={pageDirection()}>
          <Who {...props} />
        </div>
        {isOut && game.Toy ? (
          <game.Toy name={name} keys={props.keys.dice} />
        ) : (
          <Controls {...props} cup={cup} />
        )}
      </div>
    </section>
  );
}

function Controls<View extends DiceView>(props: PadProps<View> & { cup: Cup }): JSX.Element {
  const { table, game, hand, keys, cup } = props;
  const isRacing = table.view.is_racing;
  const offered = actionsOf(table.offers, hand.seat);
  const isStuck = hand.isStuck && offered.some((action) => action.startsWith("roll"));
  const claim = isRacing && (game.claimNow ? game.claimNow(table, hand) : game.claims[0]);
  const isClaim = (action: string): boolean => game.claims.some((one) => one.action === action);
  // In the silent game a pad that changed would tell the neighbours of a grab.
  const isMainSpent = !game.isSilent?.(table) && offered.every(isClaim);
  const isClaimLeft = isMainSpent && offered.length > 0;
  return (
    <>
      <Press
        class="pad-assist"
        label={t("assist")}
        pressed={hand.isAssisted.value}
        onPress={() => hand.toggleAssistant()}
      >
        <Prop src={wand} />
        {hand.isAssisted.value && <Icon name="check" />}
      </Press>
      <Dice hand={hand} cup={cup} keys={keys.dice} />
      <div class={`pad-buttons ${isMainSpent ? "spent" : ""} ${isClaimLeft ? "claim-left" : ""}`}>
        <MainButton {...{ hand, cup, offered, isRacing }} shortcut={keys.main} />
        {claim && (
          <ClaimButton
            {...{ claim, hand }}
            isOffered={offered.includes(claim.action)}
            shortcut={keys.claim}
          />
        )}
      </div>
      <p class="unseen" aria-live="polite">
        {keptText(hand, cup)}
      </p>
      <div role="alert" class={hand.isLockedOut.value ? "frost" : "unseen"}>
        {hand.isLockedOut.value && (
          <>
            <Prop src={snowflake} />
            {hand.fault.value}
          </>
        )}
      </div>
      <div role="alert" class={isStuck ? "pad-note" : "unseen"}>
        {isStuck && t("all_kept")}
      </div>
    </>
  );
}

/** A die's key leaves the focus where it is, so nothing else tells a screen reader what it did. */
function keptText(hand: Hand, cup: Cup): string {
  if (!hand.chosen.value) return "";
  const faces = hand.kept(cup).map((position) => cup.dice[position] ?? 0);
  return faces.length > 0 ? t("kept", { faces: listOf(faces, "unit") }) : t("kept.none");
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
