import type { JSX } from "preact";
import type { MarsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { say } from "../../../client/wording";
import { playButton } from "../../../kit/focus";
import { Icon } from "../../../kit/Icon";
import { offerOf } from "../../shared/offers";
import { Cost } from "../Cost";
import { SIDES, type Spot } from "../sides";
import { priceOf, sideName, t } from "../words";
import { placed } from "./cells";
import "./ways.css";

export type Verb = "move" | "drive" | "place";

interface WaysProps {
  table: Table<MarsView>;
  verb: Verb;
  onAction(action: string): void;
}

/** A button on each side of the explorer. One that is not on offer is unseen, and says why not. */
export function Ways({ table: { view, offers }, verb, onAction }: WaysProps): JSX.Element {
  return (
    <div class="mars-cell mars-ways" style={placed(view)}>
      {SIDES.map(({ letter, x, y }, place) => {
        const action = `${verb} ${letter}`;
        const offer = offerOf(offers, action);
        return (
          <button
            key={letter}
            type="button"
            class="mars-way"
            style={{ "--across": x, "--down": y }}
            data-action={offer?.action}
            data-side={letter}
            onClick={() => onAction(action)}
            {...playButton(offer ? 3 : null)}
          >
            <span class="unseen">
              {offer ? say(offer) : t("map.no_way", { side: sideName(letter) })}
            </span>
            {offer && (
              <span
                key={view.x + view.y}
                class={`mars-arrow ${priceOf(offer).fatal ? "fatal" : ""}`}
              >
                <span style={{ rotate: `${90 * (place - 1)}deg` }}>
                  <Icon name={verb === "place" ? "plus" : "arrow"} />
                </span>
                <Cost offer={offer} air={view.air} />
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

/** The drawn tile turns when it is tapped. A keyboard has the button below the map. */
export function TurnHandle({ spot, onTurn }: { spot: Spot; onTurn(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="mars-cell mars-turn-handle"
      style={placed(spot)}
      aria-label={t("do.turn_tile")}
      tabindex={-1}
      onClick={onTurn}
    >
      <Icon name="again" />
    </button>
  );
}
