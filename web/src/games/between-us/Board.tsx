import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { BetweenUsView, Hint } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { IconButton } from "../../kit/Button";
import { useChange } from "../../kit/motion";
import { useSize } from "../../kit/size";
import { useUntilNextMove } from "../shared/moves";
import { Home } from "./Character";
import { closeShot, FINGER_UNIT, wideShot } from "./camera";
import { Description } from "./Description";
import { ORIGIN, type Point, placed, type Size } from "./geometry";
import type { Moment } from "./journey";
import { LandingButton } from "./LandingButton";
import { layOut, pathOf, planFor } from "./layout";
import { landingsOf, type Mark, marksOf } from "./marks";
import { Signpost } from "./Signpost";
import { seatsOn, symbolsOf, travellerOf } from "./sides";
import { TrackMap } from "./TrackMap";
import { Travellers } from "./Travellers";
import { paramsOf, t } from "./words";
import "./board.css";

/** The camera leans towards so many of the blocks ahead of a traveller who waits. */
const LOOK_AHEAD = 18;

interface BoardProps {
  table: Table<BetweenUsView>;
  moment: Moment | undefined;
  hints: Hint[];
  onAction(action: string): void;
}

export function Board(props: BoardProps): JSX.Element {
  const { table } = props;
  const element = useRef<HTMLDivElement>(null);
  const room = useSize(element);
  return (
    <div class="between-board">
      <div ref={element} class="track-room">
        {room && <Stage key={room.width} {...props} room={room} />}
      </div>
      {useMemo(
        () => (
          <Description table={table} />
        ),
        [table],
      )}
    </div>
  );
}

function Stage({ table, moment, hints, onAction, room }: BoardProps & { room: Size }): JSX.Element {
  const view = moment?.view ?? table.view;
  const { track } = view;
  // Only a new width brings a new plan. A hint takes some height, and must not move the blocks.
  const plan = useMemo(() => planFor(track, room), []);
  const unit = useMemo(
    () => Math.max(FINGER_UNIT, wideShot(layOut(track, plan).bounds, room).unit),
    [plan, room.height],
  );
  const layout = useMemo(() => layOut(track, plan), [plan, track.left.length]);
  const { side, position } = travellerOf(view, moment?.mover ?? view.active);
  const [path, symbols] = [pathOf(side, layout), symbolsOf(side, track)];
  const pointOf = (at: number): Point => path[at] ?? ORIGIN;

  const landings = moment ? [] : landingsOf(table.offers);
  const hinted = paramsOf(hints[0]?.offer, "offer.advance")?.end;
  const winning = landings.find(({ block }) => block === "goal")?.end;
  const [focused, setFocused] = useUntilNextMove<number | undefined>(table, undefined);
  const [wantsWide, setWantsWide] = useState(false);
  // Blocks that are to be tapped must be large enough for it.
  useChange(landings.length > 0 && `${table.seq} ${hinted}`, () => {
    if (landings.length > 0) setWantsWide(false);
  });
  const wide = wideShot(layout.bounds, room);
  const isTooLarge = wide.unit < FINGER_UNIT;
  const isWide = isTooLarge && (wantsWide || spansTheMap(moment));
  const stops = moment?.count?.stops ?? landings.map(({ end }) => end);
  const context =
    stops.length > 0 ? stops.map(pointOf) : path.slice(position, position + LOOK_AHEAD + 1);
  const subject = pointOf(focused ?? hinted ?? winning ?? position);
  const shot = isWide ? wide : closeShot(layout.bounds, room, subject, context);

  const offered = landings.map(
    ({ end, steps }): Mark => ({ position: end, hops: steps, state: "ahead" }),
  );
  return (
    <>
      <TrackMap
        {...{ track, layout, unit }}
        shot={shot}
        home={(one) => <Home side={one} seats={table.seats} owners={seatsOn(one, view)} />}
      >
        <div class="track-marks" data-seat={view.active} aria-hidden="true">
          {(offered.length > 0 ? offered : marksOf(view, moment)).map((mark) => (
            <span
              key={mark.position}
              class={`track-mark ${mark.state} ${symbols[mark.position] === "." ? "" : "aside"}`}
              style={placed(pointOf(mark.position))}
            >
              <span>{mark.hops}</span>
            </span>
          ))}
        </div>
        <Travellers seats={table.seats} {...{ view, layout, moment }} />
        {!isWide &&
          landings.map((landing) => (
            <LandingButton
              key={landing.end}
              at={pointOf(landing.end)}
              onReach={() => setFocused(landing.end)}
              {...{ landing, onAction }}
            />
          ))}
      </TrackMap>
      {isTooLarge && (
        <div class="between-window">
          <Signpost to={path.at(-1) ?? ORIGIN} shot={shot} room={room}>
            <Home side={side} />
          </Signpost>
          <div class="between-zoom">
            <IconButton
              icon={wantsWide ? "plus" : "frame"}
              label={t(wantsWide ? "board.close" : "board.whole")}
              onClick={() => setWantsWide(!wantsWide)}
            />
          </div>
        </div>
      )}
    </>
  );
}

/** Blocks fly from one world to the other, and whoever goes too far flies back to the start. */
function spansTheMap(moment: Moment | undefined): boolean {
  const { event, count } = moment ?? {};
  return Boolean(event?.key.startsWith("gave") || (count && count.done > count.needed));
}
