import type { JSX } from "preact";
import type { CardBack, EmotionsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { isDoubleTap } from "../../kit/gestures";
import { usePress } from "../../kit/holding";
import { Icon, type IconName } from "../../kit/Icon";
import { markedAs } from "../../kit/other-languages";
import { isOffered } from "../shared/offers";
import { cardText } from "./card-words";
import { pilotOf } from "./crew";
import { faceOf, NamedFace } from "./Picture";
import { shownText } from "./turn-language";
import { t } from "./words";
import "./grown-up.css";

const CONTROLS: [action: "clue" | "accept" | "reveal" | "skip", icon: IconName][] = [
  ["clue", "bulb"],
  ["accept", "check"],
  ["reveal", "again"],
  ["skip", "skip"],
];

interface GrownUpProps {
  table: Table<EmotionsView>;
  onAction(action: string): void;
}

/** Quiet buttons under the card. They keep their places, and are lit while they can be used. */
export function GrownUpControls(
  props: GrownUpProps & { isPeeking: boolean; onPeek(isPeeking: boolean): void },
): JSX.Element {
  const { table, isPeeking } = props;
  const isShared = table.you.seats.length > 0;
  const pressToPeek = usePress(() => props.onPeek(!isPeeking), isShared);
  return (
    <fieldset class="emotions-controls" aria-label={t("grown_up")}>
      <button
        type="button"
        aria-pressed={isPeeking}
        disabled={table.view.stage !== "asking"}
        {...pressToPeek}
      >
        <Icon name="eye" />
        {t("grown_up.peek")}
      </button>
      {CONTROLS.map(([action, icon]) => (
        <button
          key={action}
          type="button"
          disabled={!isOffered(table.offers, action)}
          data-control={action}
          onClick={() => isDoubleTap() || props.onAction(action)}
        >
          <Icon name={icon} />
          {t(`grown_up.${action}`)}
        </button>
      ))}
      {isOffered(table.offers, "why") && <SaidWhy {...props} />}
    </fieldset>
  );
}

/**
 * While the back shows, it takes the whole row, so that she can hit it without looking away from
 * the child. It has no tick and no sound, since it is a note and not a grade.
 */
function SaidWhy({ table, onAction }: GrownUpProps): JSX.Element {
  return (
    <button
      type="button"
      class="emotions-why"
      aria-pressed={table.view.said_why}
      data-control="why"
      onClick={() => isDoubleTap() || onAction("why")}
    >
      <Icon name="pencil" />
      {t("grown_up.why")}
    </button>
  );
}

/** The back of the card, before the children see it. A spoken answer is noted from here. */
export function Peek({ table, back, onAction }: GrownUpProps & { back: CardBack }): JSX.Element {
  const { view } = table;
  // A built-in card is in the grown-up's own language here.
  const textOf = (stored: string): string =>
    view.card?.has_own_words ? shownText(table, stored) : cardText(stored);
  return (
    <section class="emotions-peek" aria-label={t("card.back")} tabindex={0}>
      <p>{t("grown_up.said", { name: pilotOf(table).name })}</p>
      <div>
        {back.emotions.map((name) => (
          <button key={name} type="button" onClick={() => onAction(`answer ${name}`)}>
            <NamedFace {...faceOf(name, view.emotions)} child={view.card?.child} />
          </button>
        ))}
      </div>
      <p dir="auto" {...(view.card?.has_own_words && markedAs(view.language))}>
        {textOf(back.why)}
      </p>
      {back.clue && <p class="quiet">{t("grown_up.clue_is", { clue: textOf(back.clue) })}</p>}
    </section>
  );
}
