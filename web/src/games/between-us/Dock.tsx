import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BetweenUsView, SeatOffer } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { Die } from "../../kit/Die";
import { playButton } from "../../kit/focus";
import { isDoubleTap } from "../../kit/gestures";
import { Icon } from "../../kit/Icon";
import { TapMe } from "../../kit/TapMe";
import { useUntilNextMove } from "../shared/moves";
import { Character } from "./Character";
import { Walks } from "./Walks";
import { paramsOf, t } from "./words";
import "./dock.css";

interface DockProps {
  table: Table<BetweenUsView>;
  onAction(action: string): void;
}

/** The dice, and the choices of a double that are not a block to tap. */
export function Dock({ table, onAction }: DockProps): JSX.Element {
  const { view, offers } = table;
  const roll = offers.find(({ piece }) => piece === "roll");
  const walks = offers.filter(({ piece }) => piece === "advance");
  const [showsWalks, setShowsWalks] = useUntilNextMove(table, false);
  const lastThrow = useRef(0);
  if (table.events.some(({ key }) => key.startsWith("rolled"))) lastThrow.current = table.seq;
  const [first = "?", second = "?"] = view.dice;
  const tap = (action: string) => () => isDoubleTap() || onAction(action);
  return (
    <div class="dock between-dock" data-seat={view.active}>
      <button
        type="button"
        class="between-dice"
        data-rest=""
        data-action={roll?.action}
        onClick={tap("roll")}
        {...playButton(roll ? 5 : null)}
      >
        {[first, second].map((face, place) => (
          <Die key={place} face={face} others={view.faces} throws={lastThrow.current} />
        ))}
        {roll && <TapMe />}
        <span class="unseen">{roll ? say(roll) : t("dice.show", { first, second })}</span>
      </button>
      {walks.length > 0 && (
        <button
          type="button"
          class="button sun between-choice"
          onClick={() => isDoubleTap() || setShowsWalks(true)}
          {...playButton(2)}
        >
          <span>
            <Icon name="arrow" />
            {t("do.walk")}
          </span>
        </button>
      )}
      {showsWalks && <Walks {...{ walks, onAction }} onClose={() => setShowsWalks(false)} />}
      {offers
        .filter(({ piece }) => piece === "again" || piece === "push")
        .map((offer) => (
          <button
            key={offer.action}
            type="button"
            class="button sun between-choice"
            data-action={offer.action}
            onClick={tap(offer.action)}
            {...playButton(2)}
          >
            <ChoicePicture offer={offer} view={view} />
            <span class="unseen">{say(offer)}</span>
          </button>
        ))}
    </div>
  );
}

function ChoicePicture({ offer, view }: { offer: SeatOffer; view: BetweenUsView }): JSX.Element {
  const push = paramsOf(offer, "offer.push");
  const pushed = push && view.travellers[push.pushed];
  return (
    <span aria-hidden="true" data-seat={push?.pushed}>
      {pushed ? <Character of={pushed} /> : <Icon name="again" />}
      {pushed ? `−${push.steps}` : t("do.again")}
    </span>
  );
}
