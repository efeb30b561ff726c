import type { JSX } from "preact";
import { say } from "../../client/wording";
import { playButton } from "../../kit/focus";
import { isDoubleTap } from "../../kit/gestures";
import type { Point } from "../shared/geometry";
import { placed } from "./geometry";
import type { Landing } from "./marks";

interface LandingButtonProps {
  landing: Landing;
  at: Point;
  /** The keyboard has come to it, and it may be out of sight. */
  onReach(): void;
  onAction(action: string): void;
}

/** A block to which a double lets a Shwuuu walk. */
export function LandingButton({ landing, at, onReach, onAction }: LandingButtonProps): JSX.Element {
  const { offer, end, block } = landing;
  return (
    <button
      type="button"
      class="track-button landing"
      style={placed(at)}
      data-action={offer.action}
      data-end={end}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onReach()}
      onClick={() => isDoubleTap() || onAction(offer.action)}
      {...playButton(block === "goal" ? 4 : 3)}
    >
      <span class="unseen">{say(offer)}</span>
    </button>
  );
}
