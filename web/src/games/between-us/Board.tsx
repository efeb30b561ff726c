import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { BetweenUsView, Hint } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { IconButton } from "../../kit/Button";
import { pageDirection } from "../../kit/bidi";
import { useChange } from "../../kit/motion";
import { type Size, useSize } from "../../kit/size";
import { ORIGIN, type Point } from "../shared/geometry";
import { useUntilNextMove } from "../shared/moves";
import { Home } from "./Character";
import { closeShot, FINGER_UNIT, fitsWhole, wideShot } from "./camera";
import { Description } from "./Description";
import { placed } from "./geometry";
import type { Moment } from "./journey";
import { LandingButton } from "./LandingButton";
import { layOut, pathOf, planFor, planInParts } from "./layout";
import { landingsOf, type Mark, marksOf } from "./marks";
import { Signpost } from "./Signpost";
import { seatsOn, symbolsOf, travellerOf } from "./sides";
import { TrackMap } from "./TrackMap";
import { Travellers } from "./Travellers";
import { paramsOf, t } from "./words";
import "./board.css";

/** How far a home's roof reaches above its block, in units. */
const ROOF = 1.7;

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
    <div class="between-board" dir="ltr">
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
  const plan = useMemo(() => {
    const whole = planFor(track, room);
    const fits = fitsWhole(layOut(track, whole).bounds, room);
    return fits ? whole : planInParts(track, room, FINGER_UNIT);
  }, []);
  const layout = useMemo(() => layOut(track, plan), [plan, track.left.length]);
  const { side, position } = travellerOf(view, moment?.mover ?? view.active);
  const [path, symbols] = [pathOf(side, layout), symbolsOf(side, track)];
  const pointOf = (at: number): Point => path[at] ?? ORIGIN;

  const landings = moment ? [] : landingsOf(table.offers);
  const hinted = paramsOf(hints[0]?.offer, "offer.advance")?.end;
  const winning = landings.find(({ block }) => block === "goal")?.end;
  const [focused, setFocused] = useUntilNextMove<number | undefined>(table, undefined);
  // A game opens on the whole journey, and the first roll brings the camera close.
  const isOpening = table.view.dice.length === 0;
  const [wantsWide, setWantsWide] = useState(isOpening);
  useChange(isOpening, () => setWantsWide(isOpening));
  // Blocks that are to be tapped must be large enough for it.
  useChange(landings.length > 0 && `${table.seq} ${hinted}`, () => {
    if (landings.length > 0) setWantsWide(false);
  });
  const wide = wideShot(layout.bounds, room);
  const isTooLarge = !fitsWhole(layout.bounds, room);
  const unit = useMemo(() => (isTooLarge ? FINGER_UNIT : wide.unit), [isTooLarge, room.height]);
  const isWide = isTooLarge && (wantsWide || spansTheMap(moment));
  const stops = moment?.count?.stops ?? landings.map(({ end }) => end);
  // The camera leans towards the blocks that this roll reaches, or that the next one could.
  const longestRoll = 2 * Math.max(...view.faces);
  const ahead =
    stops.length > 0 ? stops.map(pointOf) : path.slice(position, position + longestRoll + 1);
  const goal = path.at(-1) ?? ORIGIN;
  const context = ahead.includes(goal) ? [...ahead, { x: goal.x, y: goal.y - ROOF }] : ahead;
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
        <div class={`between-window ${isWide ? "" : "close"}`}>
          <Signpost to={goal} shot={shot} room={room}>
            <Home side={side} />
          </Signpost>
          <div class="between-zoom" dir={pageDirection()}>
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
