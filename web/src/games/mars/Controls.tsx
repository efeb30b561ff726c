import type { JSX } from "preact";
import type { MarsTile, MarsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { playButton } from "../../kit/focus";
import { Icon } from "../../kit/Icon";
import { Undo } from "../../kit/Undo";
import { offerOf } from "../shared/offers";
import { cardText } from "./card-text";
import { TileFace } from "./map/TileFace";
import { OfferButton } from "./OfferButton";
import { ItemPicture } from "./pictures";
import { t } from "./words";
import "./controls.css";

interface ControlsProps {
  table: Table<MarsView>;
  /** The letters of the paths of the drawn tile, as it is turned now. */
  turnedTo: string | undefined;
  /** Whether the next step is the buggy's, while there is a choice. */
  isDriving: boolean | null;
  onDrive(isDriving: boolean): void;
  onTurn(): void;
  onAction(action: string): void;
  onUndo(): void;
}

/** The buttons that float over the foot of the map. */
export function Controls({ table, turnedTo, isDriving, ...on }: ControlsProps): JSX.Element {
  const { view, offers } = table;
  const stop = offerOf(offers, "stop");
  const lay = offerOf(offers, `lay ${turnedTo}`);
  const buggy = view.items.find((item) => item.trips_left !== null);
  const toPlace = view.phase === "placing" ? Object.values(view.in_hand)[0] : undefined;
  return (
    <>
      <div class="mars-undo">
        <Undo possible={table.undo !== null} onTap={on.onUndo} />
      </div>
      <div class="mars-controls">
        {toPlace && <InHand tile={toPlace} />}
        {buggy && isDriving !== null && (
          <button
            type="button"
            class="button plain mars-drive"
            aria-pressed={isDriving}
            onClick={() => on.onDrive(!isDriving)}
            {...playButton(1)}
          >
            <ItemPicture picture={buggy.picture} />
            {t("do.drive")}
          </button>
        )}
        {stop && (
          <OfferButton offer={stop} class="button sun" rank={2} onAction={on.onAction}>
            <Icon name="check" />
            {t("do.stop")}
          </OfferButton>
        )}
        {lay && (
          <>
            <button
              type="button"
              class="button plain"
              data-turn=""
              onClick={on.onTurn}
              {...playButton(2)}
            >
              <Icon name="again" />
              {t("do.turn")}
            </button>
            <OfferButton offer={lay} class="button sun" onAction={on.onAction}>
              <Icon name="check" />
              {t("do.lay")}
            </OfferButton>
            <span class="unseen" role="status">
              {say(lay)}
            </span>
          </>
        )}
      </div>
    </>
  );
}

function InHand({ tile }: { tile: MarsTile }): JSX.Element {
  return (
    <p class="mars-in-hand">
      <TileFace tile={tile} />
      <bdi>{cardText(tile.name)}</bdi>
    </p>
  );
}
