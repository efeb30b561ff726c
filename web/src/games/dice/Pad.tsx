import wand from "prop:magic-wand";
import runner from "prop:running-shoe";
import snowflake from "prop:snowflake";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cup } from "../../generated/wire";
import { Icon, Prop } from "../../kit/Icon";
import { shake, useChange } from "../../kit/motion";
import { play } from "../../kit/sound";
import type { DiceView } from "./game";
import { type Hand, POSITIONS } from "./hand";
import type { Keys } from "./keys";
import { Press } from "./Press";
import { Coin, StarDie } from "./pieces";
import { type SeatProps, Who } from "./Who";
import { t } from "./words";
import "./pad.css";

/** Fingers are still drumming on Roll when a round ends, and must not start the next at once. */
const BREATHER_MS = 900;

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
          {game.claims(table).map(({ action, label, picture }, place) => (
            <Press
              key={action}
              class="pad-button claim"
              shortcut={keys.claims[place]}
              onPress={() => hand.claim(action)}
            >
              <Prop src={picture} />
              <span>{label}</span>
            </Press>
          ))}
        </div>
        <div role="alert" class={hand.isLockedOut.value ? "frost" : "unseen"}>
          {hand.isLockedOut.value && (
            <>
              <Prop src={snowflake} />
              {t("false_start")}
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

interface MainButtonProps {
  hand: Hand;
  cup: Cup;
  offered: string[];
  isRacing: boolean;
  shortcut: string;
}

/** Under the thumb is always what keeps the game going: start, flip, roll or run. */
function MainButton({ hand, cup, offered, isRacing, shortcut }: MainButtonProps): JSX.Element {
  const job = (["start", "flip", "stride"] as const).find((action) => offered.includes(action));
  const picture = useRef<HTMLSpanElement>(null);
  const roundEndedMs = useRef(-BREATHER_MS);
  useChange(isRacing, () => {
    roundEndedMs.current = performance.now();
  });

  function press(): void {
    if (job === "stride") {
      play("hop");
      hand.send(job);
    } else if (job) {
      if (performance.now() - roundEndedMs.current >= BREATHER_MS) hand.send(job);
    } else {
      if (hand.kept(cup).length === POSITIONS.length) shake(picture.current);
      hand.throw(cup, offered);
    }
  }

  return (
    <Press class={`pad-button main ${job ?? "roll"}`} shortcut={shortcut} onPress={press}>
      <span class="pad-main-picture" ref={picture}>
        {job === "start" && <Icon name="play" />}
        {job === "flip" && <Coin />}
        {job === "stride" && <Prop src={runner} />}
        {!job && <StarDie number={5} />}
      </span>
      <span>{t(job ?? "roll")}</span>
    </Press>
  );
}
