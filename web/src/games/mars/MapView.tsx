import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MarsTile, MarsView, SeatOffer } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { playButton } from "../../kit/focus";
import { Icon } from "../../kit/Icon";
import { Cost } from "./Cost";
import { useCamera } from "./camera";
import { describeTile, whereFrom } from "./descriptions";
import { ItemPicture, Pictogram, placeOf } from "./pictures";
import { beside, isAt, SIDES, type Spot } from "./sides";
import { TileFace } from "./TileFace";
import { sideName, t } from "./words";
import "./map-view.css";

const ZOOM_STEP = 1.5;

interface MapViewProps {
  table: Table<MarsView>;
  /** What tapping a neighbouring cell means now, if anything. */
  verb: "move" | "drive" | "place" | null;
  /** The drawn tile, as the player has turned it so far. */
  turning: MarsTile | undefined;
  onAction(action: string): void;
  onTurn(): void;
}

/** The map. Its buttons lie in a layer that is not scaled, so they stay large enough to tap. */
export function MapView({ table, verb, turning, onAction, onTurn }: MapViewProps): JSX.Element {
  const { view } = table;
  const frame = useRef<HTMLDivElement>(null);
  const around = SIDES.map((side) => beside(view, side));
  const camera = useCamera(frame, [...view.tiles, ...around], view, table.seq);
  const tiles = turning ? [...view.tiles, turning] : view.tiles;
  const explorer = table.seats[0] ?? {};
  return (
    <section class="mars-map" aria-label={t("map")}>
      <div ref={frame} class="mars-frame">
        <ul class="mars-world">
          {tiles.map((tile) => (
            <Tile key={tile.id} tile={tile} view={view} isInHand={tile === turning} />
          ))}
          <li class="mars-explorer" style={placed(view)} aria-hidden="true">
            <Avatar of={explorer} seat={0} />
          </li>
        </ul>
        {verb &&
          SIDES.map((side) => {
            const action = `${verb} ${side.letter}`;
            return (
              <Way
                key={side.letter}
                side={side.letter}
                spot={beside(view, side)}
                view={view}
                offer={table.offers.find((offer) => offer.action === action)}
                onTap={() => onAction(action)}
              />
            );
          })}
        {turning && table.offers.length > 0 && (
          <button
            type="button"
            class="mars-way turning"
            style={placed(turning)}
            aria-label={t("do.turn_tile")}
            tabindex={-1}
            onClick={onTurn}
          >
            <Icon name="again" />
          </button>
        )}
      </div>
      <div class="mars-zoom">
        <IconButton icon="plus" label={t("map.closer")} onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <IconButton
          icon="minus"
          label={t("map.further")}
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="frame" label={t("map.whole")} onClick={camera.showAll} />
      </div>
      <p class="mars-stack">
        <span aria-hidden="true">{view.tiles_left}</span>
        <span class="unseen">{t("map.left", { count: view.tiles_left })}</span>
      </p>
      <Bearing view={view} />
    </section>
  );
}

/** Points at the ship once it is on the map, since it may be out of sight. */
function Bearing({ view }: { view: MarsView }): JSX.Element | null {
  const ship = view.tiles.find((tile) => tile.ship);
  if (!ship || isAt(ship, view)) return null;
  const turn = Math.atan2(ship.y - view.y, ship.x - view.x);
  return (
    <p class="mars-bearing">
      <Pictogram of={placeOf(ship.picture).Landmark} />
      <span style={{ display: "grid", rotate: `${turn}rad` }}>
        <Icon name="arrow" />
      </span>
      <span class="unseen">{t("map.ship", { where: whereFrom(view, ship) })}</span>
    </p>
  );
}

function placed({ x, y }: Spot): Record<string, number> {
  return { "--column": x, "--row": y };
}

function Tile(props: { tile: MarsTile; view: MarsView; isInHand: boolean }): JSX.Element {
  const { tile, view } = props;
  const state = props.isInHand ? "in-hand" : isAt(tile, view) ? "here" : "";
  return (
    <li class={`mars-tile ${state} ${tile.ship ? "ship" : ""}`} style={placed(tile)}>
      <TileFace tile={tile} />
      <bdi class="mars-tile-name" aria-hidden="true">
        {tile.name}
      </bdi>
      <span class="mars-tile-items">
        {tile.items.map((item) => (
          <ItemPicture key={item.id} picture={item.picture} />
        ))}
      </span>
      <span class="unseen">{describeTile(tile, view)}</span>
    </li>
  );
}

interface WayProps {
  side: string;
  spot: Spot;
  view: MarsView;
  offer: SeatOffer | undefined;
  onTap(): void;
}

/** A neighbouring cell. One that is not on offer can still be tapped, to hear why not. */
function Way({ side, spot, view, offer, onTap }: WayProps): JSX.Element {
  const isEmpty = !view.tiles.some((tile) => isAt(tile, spot));
  const isStep = offer && !offer.action.startsWith("place");
  return (
    <button
      type="button"
      class={`mars-way ${isEmpty ? "empty" : ""}`}
      style={placed(spot)}
      data-action={offer?.action}
      data-side={side}
      onClick={onTap}
      {...playButton(offer ? 3 : null)}
    >
      <span class="unseen">{offer ? say(offer) : t("map.no_way", { side: sideName(side) })}</span>
      {offer && isEmpty && <Icon name={isStep ? "help" : "plus"} />}
      {isStep && <Cost offer={offer} />}
    </button>
  );
}
