import type { ComponentChildren, JSX } from "preact";
import type { BetweenUsView, SeatOffer } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { playButton } from "../../kit/focus";
import { isDoubleTap } from "../../kit/gestures";
import { useUntilNextMove } from "../shared/moves";
import { Face } from "./Character";
import { AgainPicture, HopPicture, PushPicture } from "./ChoicePictures";
import { travellerOf } from "./sides";
import { Walks } from "./Walks";
import { paramsOf, t } from "./words";

interface ChoicesProps {
  table: Table<BetweenUsView>;
  onAction(action: string): void;
}

/** What a double offers. */
export function Choices({ table, onAction }: ChoicesProps): JSX.Element {
  const { view, offers, seats } = table;
  const walks = offers.filter(({ piece }) => piece === "advance");
  const [showsWalks, setShowsWalks] = useUntilNextMove(table, false);
  return (
    <div class="between-choices">
      {walks.length > 0 && (
        <ChoiceButton word={t("do.walk")} onTap={() => setShowsWalks(true)}>
          <HopPicture of={travellerOf(view, view.active)} />
        </ChoiceButton>
      )}
      {showsWalks && <Walks {...{ walks, onAction }} onClose={() => setShowsWalks(false)} />}
      {offers
        .filter(({ piece }) => piece === "again" || piece === "push")
        .map((offer) => {
          const push = paramsOf(offer, "offer.push");
          return (
            <ChoiceButton
              key={offer.action}
              offer={offer}
              word={push ? t("do.push", { steps: push.steps }) : t("do.again")}
              onTap={() => onAction(offer.action)}
            >
              {push ? (
                <PushPicture of={travellerOf(view, push.pushed)}>
                  <Face seats={seats} seat={push.pushed} />
                </PushPicture>
              ) : (
                <AgainPicture />
              )}
            </ChoiceButton>
          );
        })}
    </div>
  );
}

interface ChoiceButtonProps {
  offer?: SeatOffer;
  word: string;
  onTap(): void;
  children: ComponentChildren;
}

function ChoiceButton({ offer, word, onTap, children }: ChoiceButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button sun between-choice"
      data-action={offer?.action}
      onClick={() => isDoubleTap() || onTap()}
      {...playButton(2)}
    >
      {children}
      <span aria-hidden={offer && true}>{word}</span>
      {offer && <span class="unseen">{say(offer)}</span>}
    </button>
  );
}
