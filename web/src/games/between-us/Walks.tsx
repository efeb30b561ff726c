import type { JSX } from "preact";
import type { SeatOffer } from "../../client/generated/wire";
import { say } from "../../client/wording";
import { Art } from "../../kit/Art";
import { Dialog } from "../../kit/Dialog";
import { StartPad } from "./art/signs";
import { Sign } from "./Block";
import { Home } from "./Character";
import { paramsOf, t } from "./words";
import "./walks.css";

const LANDINGS: Record<string, JSX.Element> = {
  oops: <Sign symbol="o" />,
  sorry: <Sign symbol="s" />,
  goal: <Home side="shwuuu" />,
  start: (
    <Art>
      <StartPad />
    </Art>
  ),
};

interface WalksProps {
  walks: SeatOffer[];
  onAction(action: string): void;
  onClose(): void;
}

/** A Shwuuu's walks as large buttons, since some of their blocks may be out of sight. */
export function Walks({ walks, onAction, onClose }: WalksProps): JSX.Element {
  return (
    <Dialog title={t("walks")} onClose={onClose}>
      <div class="between-walks">
        {walks.map((walk) => (
          <button key={walk.action} type="button" onClick={() => onAction(walk.action)}>
            <b aria-hidden="true">{walk.target}</b>
            {LANDINGS[paramsOf(walk, "offer.advance")?.block ?? ""]}
            <span class="unseen">{say(walk)}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
