import type { JSX } from "preact";
import type { Hint, ShelfGame } from "../../client/generated/wire";
import { say, sayAll } from "../../client/wording";
import type { GameModule } from "../../games/shared/game";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { Pointer } from "../../kit/Pointer";
import { useSpoken } from "../../kit/spoken";
import { t } from "./words";
import "./hint-view.css";

interface HintViewProps {
  hints: Hint[];
  game: ShelfGame;
  module: GameModule<unknown>;
  onClose(): void;
}

/** The expert points at a move, and says why. Nothing may cover a race, so its screen says why. */
export function HintView({ hints, game, module, onClose }: HintViewProps): JSX.Element {
  const [hint] = game.real_time ? [] : hints;
  const reasons = sayAll(hints.flatMap((one) => one.reasons));
  const said = hint ? `${say(hint.offer)}. ${reasons}` : reasons;
  useSpoken(said);
  return (
    <>
      <p class="unseen" aria-live="polite">
        {hint && said}
      </p>
      {hint && (
        <aside class="hint-view" aria-label={t("hint")}>
          <Avatar of={{ bot: "expert" }} />
          <p>
            <b>{say(hint.offer)}</b>
            {sayAll(hint.reasons)}
          </p>
          <IconButton icon="close" label={t("hint.close")} onClick={onClose} />
        </aside>
      )}
      {hints.map(({ offer }) => (
        <Pointer
          key={offer.seat}
          selector={module.pointsAt?.(offer) ?? `[data-action="${offer.action}"]`}
          taps
        />
      ))}
    </>
  );
}
