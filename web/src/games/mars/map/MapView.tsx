import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MarsTile, MarsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { IconButton } from "../../../kit/Button";
import { ENDLESS_PLAIN } from "../art/land/plain";
import { cardText } from "../card-text";
import { describeTile } from "../descriptions";
import { ItemPicture } from "../pictures";
import { isAt } from "../sides";
import { t } from "../words";
import { useCamera } from "./camera";
import { lookOf, nameOf, placed } from "./cells";
import { Dust, Storm } from "./Dust";
import { Horizon } from "./Horizon";
import { TileFace } from "./TileFace";
import { Walker } from "./Walker";
import { TurnHandle, type Verb, Ways } from "./Ways";
import "./map-view.css";

const ZOOM_STEP = 1.4;

interface MapViewProps {
  table: Table<MarsView>;
  /** What tapping a neighbouring cell means now, if anything. */
  verb: Verb | null;
  /** The drawn tile, as the player has turned it so far. */
  turning: MarsTile | undefined;
  onAction(action: string): void;
  onTurn(): void;
}

/** The land. The camera frames it within the board, and it runs on under the rest of the page. */
export function MapView({ table, verb, turning, onAction, onTurn }: MapViewProps): JSX.Element {
  const { view } = table;
  const frame = useRef<HTMLDivElement>(null);
  const tiles = turning ? [...view.tiles, turning] : view.tiles;
  const focus = turning ? { x: (view.x + turning.x) / 2, y: (view.y + turning.y) / 2 } : view;
  const camera = useCamera(frame, { tiles, focus }, table.seq);
  return (
    <>
      <section class="mars-map" dir="ltr" aria-label={t("map")}>
        <div ref={frame} class="mars-frame">
          <div class="mars-world">
            {ENDLESS_PLAIN}
            {tiles.map((tile) => (
              <div
                key={nameOf(tile)}
                class="mars-cell mars-ground"
                style={placed(tile)}
                data-look={lookOf(tile, 3)}
              />
            ))}
            <Dust tiles={tiles} />
            <ul>
              {tiles.map((tile) => (
                <Tile key={tile.id} tile={tile} view={view} isInHand={tile === turning} />
              ))}
            </ul>
            <Walker table={table} />
            {verb && <Ways {...{ table, verb, onAction }} />}
            {turning && table.offers.length > 0 && <TurnHandle spot={turning} onTurn={onTurn} />}
          </div>
        </div>
        <p class="unseen">{t("map.left", { count: view.tiles_left })}</p>
      </section>
      <Horizon air={view.air} />
      <Storm table={table} />
      <div class="mars-zoom">
        <IconButton icon="plus" label={t("map.closer")} onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <IconButton
          icon="minus"
          label={t("map.further")}
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="frame" label={t("map.whole")} onClick={camera.showAll} />
      </div>
    </>
  );
}

function Tile(props: { tile: MarsTile; view: MarsView; isInHand: boolean }): JSX.Element {
  const { tile, view } = props;
  const state = props.isInHand ? "in-hand" : isAt(tile, view) ? "here" : "";
  return (
    <li class={`mars-cell mars-tile ${state}`} style={placed(tile)}>
      <TileFace tile={tile} />
      <bdi class="mars-tile-name" aria-hidden="true">
        {cardText(tile.name)}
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
