import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BetweenUsView, SeatOffer, Track, Traveller } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { Avatar } from "../../kit/Avatar";
import { playButton } from "../../kit/focus";
import { isDoubleTap } from "../../kit/gestures";
import { animate, useChange } from "../../kit/motion";
import { listOf } from "../../kit/words";
import { Blocks, placed, SIDES } from "./Blocks";
import { Character } from "./Character";
import { type Journey, journeyOf } from "./journey";
import { type Layout, type Point, pathOf, type Side } from "./layout";
import { paramsOf, t } from "./words";
import "./board.css";

const NOWHERE: Point = { x: 0, y: 0 };

interface BoardProps {
  table: Table<BetweenUsView>;
  onAction(action: string): void;
}

export function Board({ table, onAction }: BoardProps): JSX.Element {
  const { view } = table;
  const journey = journeyOf(table.events);
  const side = view.travellers[view.active]?.side ?? "shwuuu";
  return (
    <Blocks track={view.track} waitMs={journey.givingAtMs}>
      {(layout) => (
        <>
          <ul class="travellers" aria-label={t("board")}>
            {view.travellers.map((traveller, seat) => (
              <TravellerPiece key={seat} {...{ table, traveller, seat, layout, journey }} />
            ))}
            {SIDES.map((one) => (
              <li key={one} class="unseen">
                {describePath(one, view.track)}
              </li>
            ))}
          </ul>
          {shortestWalks(table.offers).map(({ offer, end, block }) => (
            <button
              key={offer.action}
              type="button"
              class="track-button landing"
              style={placed(pathOf(side, view.track, layout)[end] ?? NOWHERE)}
              data-action={offer.action}
              data-end={end}
              onClick={() => isDoubleTap() || onAction(offer.action)}
              {...playButton(block === "goal" ? 4 : 3)}
            >
              <b aria-hidden="true">{offer.target}</b>
              <span class="unseen">{say(offer)}</span>
            </button>
          ))}
        </>
      )}
    </Blocks>
  );
}

/** On a short track several walks end on one block, and they come to the same. */
function shortestWalks(offers: SeatOffer[]): { offer: SeatOffer; end: number; block: string }[] {
  const walks = offers.flatMap((offer) => {
    const walk = paramsOf(offer, "offer.advance");
    return walk ? { offer, ...walk } : [];
  });
  return walks.filter((walk) => walks.find(({ end }) => end === walk.end) === walk);
}

function describePath(side: Side, track: Track): string {
  const blocks = [...(track.trunk + (side === "shwuuu" ? track.left : track.right))];
  const numbers = (symbol: string): string =>
    listOf(
      blocks.flatMap((block, place) => (block === symbol ? place + 1 : [])),
      "unit",
    ) || t("board.none");
  return t("board.path", {
    side: t(side),
    blocks: blocks.length,
    oops: numbers("o"),
    sorry: numbers("s"),
  });
}

interface TravellerPieceProps {
  table: Table<BetweenUsView>;
  traveller: Traveller;
  seat: number;
  layout: Layout;
  journey: Journey;
}

function TravellerPiece({
  table,
  traveller,
  seat,
  layout,
  journey,
}: TravellerPieceProps): JSX.Element {
  const { view } = table;
  const { side, position, needed } = traveller;
  const element = useRef<HTMLLIElement>(null);
  // A walk may have gone over blocks that have been given away since.
  const branch = side === "shwuuu" ? layout.ring : [...layout.ring].reverse();
  const pointOf = (at: number): Point => [...layout.trunk, ...branch][at] ?? NOWHERE;
  useChange(table.seq, () => {
    const duration = journey.stops.at(-1)?.atMs;
    if (journey.mover !== seat || !duration) return;
    const stops = [{ position: journey.stops[0]?.position ?? 0, atMs: 0 }, ...journey.stops];
    const frames = stops.map((stop) => ({
      ...placed(pointOf(stop.position)),
      offset: stop.atMs / duration,
      easing: "ease-in-out",
    }));
    animate(element.current, frames, { duration });
  });

  const isBeside = (other: Traveller): boolean =>
    other.position === position && (other.side === side || position <= view.track.trunk.length);
  const company = view.travellers.filter(isBeside);
  const shift = company.indexOf(traveller) - (company.length - 1) / 2;
  const hasSlipped =
    journey.mover === seat &&
    table.events.some(({ key }) => /^(slipped|pushed|overshot)/.test(key));
  return (
    <li
      ref={element}
      class="traveller"
      data-seat={seat}
      aria-current={table.actors.includes(seat) || undefined}
      style={{ ...placed(pointOf(position)), "--shift": shift / company.length }}
    >
      <Character of={traveller} mood={needed === 0 ? "glad" : hasSlipped ? "dizzy" : "calm"} />
      <Avatar of={table.seats[seat] ?? {}} seat={seat} />
      <span class="unseen">
        {t("board.traveller", {
          name: table.seats[seat]?.name ?? "",
          side: t(side),
          position,
          needed,
        })}
      </span>
    </li>
  );
}
