import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Hint, Player } from "../../generated/wire";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import type { GameModule } from "../../kit/game";
import { Pointer } from "../../kit/Pointer";
import { readAloud } from "../../kit/speech";
import { t } from "../words";
import "./advice.css";

interface AdviceProps {
  hints: Hint[];
  seats: Player[];
  module: GameModule<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

/** The expert points at a move, and says why. In a race it may do so for several seats. */
export function Advice({ hints, seats, module, onClose, children }: AdviceProps): JSX.Element {
  const whose = ({ offer }: Hint): string =>
    hints.length > 1 ? `${seats[offer.seat]?.name}: ` : "";
  const said = hints.map((hint) => `${whose(hint)}${hint.offer.label}. ${hint.message}`).join(" ");
  useEffect(() => {
    if (said) readAloud(said);
  }, [said]);
  return (
    <>
      <p class="unseen" role="status">
        {said}
      </p>
      {hints.length > 0 && (
        <aside class="advice" aria-label={t("hint")}>
          <Avatar of={{ bot: "expert" }} />
          <div>
            {hints.map((hint) => (
              <p key={hint.offer.seat}>
                {hints.length > 1 ? <bdi>{whose(hint)}</bdi> : <b>{hint.offer.label}</b>}
                {hint.message}
              </p>
            ))}
            {children}
          </div>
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
