import type { ComponentChildren, JSX } from "preact";
import type { SeatOffer } from "../../client/generated/wire";
import { say } from "../../client/wording";
import { playButton } from "../../kit/focus";
import { isDoubleTap } from "../../kit/gestures";

interface OfferButtonProps {
  /** Without one, as for someone who only watches, it is shown but cannot be pressed. */
  offer: SeatOffer | undefined;
  class: string;
  /** Where focus goes first. */
  rank?: number;
  onAction(action: string): void;
  children: ComponentChildren;
}

/** A button may come up under a double tap, or take the focus while its card is still turning. */
function isSeen(button: Element): boolean {
  return !isDoubleTap() && !button.closest(".mars-event")?.getAnimations().length;
}

export function OfferButton({ offer, onAction, ...props }: OfferButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={props.class}
      disabled={!offer}
      data-action={offer?.action}
      onClick={({ currentTarget }) => offer && isSeen(currentTarget) && onAction(offer.action)}
      {...playButton(offer ? (props.rank ?? 4) : null)}
    >
      {props.children}
      <span class="unseen">{offer && say(offer)}</span>
    </button>
  );
}
