import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Hint, ShelfGame } from "../../generated/wire";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import type { GameModule } from "../../kit/game";
import { Pointer } from "../../kit/Pointer";
import { readAloud } from "../../kit/speech";
import { t } from "../words";
import "./advice.css";

interface AdviceProps {
  hints: Hint[];
  game: ShelfGame;
  module: GameModule<unknown>;
  onClose(): void;
}

/** The expert points at a move, and says why. Nothing may cover a race, so its screen says why. */
export function Advice({ hints, game, module, onClose }: AdviceProps): JSX.Element {
  const [hint] = game.real_time ? [] : hints;
  const reasons = hints.map(({ message }) => message).join(" ");
  const said = hint ? `${hint.offer.label}. ${reasons}` : reasons;
  useEffect(() => {
    if (said) readAloud(said);
  }, [said]);
  return (
    <>
      <p class="unseen" aria-live="polite">
        {hint && said}
      </p>
      {hint && (
        <aside class="advice" aria-label={t("hint")}>
          <Avatar of={{ bot: "expert" }} />
          <p>
            <b>{hint.offer.label}</b>
            {hint.message}
          </p>
          <IconButton icon="close" label={t("hint.close")} onClick={onClose} />
        </aside>
      )}
      {hints.flatMap(({ offer }) =>
        (module.pointsAt?.(offer) ?? [`[data-action="${offer.action}"]`]).map(
          (selector, place, all) => (
            <Pointer key={selector} selector={selector} taps={place === all.length - 1} />
          ),
        ),
      )}
    </>
  );
}
