import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BetweenUsView, Traveller } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { animate, useChange } from "../../kit/motion";
import { ORIGIN, type Point } from "../shared/geometry";
import { Glove } from "./art/glove";
import type { Mood } from "./art/travellers";
import { Sign } from "./Block";
import { Character, Face, type Seats } from "./Character";
import { placed } from "./geometry";
import type { Kind, Moment } from "./journey";
import { type Layout, pathOf } from "./layout";
import { leadersIn, travellerOf } from "./sides";
import "./travellers.css";

/** Between travellers who share a block, in units. */
const ELBOW_ROOM = 0.68;

const MOODS: Partial<Record<Kind, Mood>> = {
  double: "glad",
  too_far: "dizzy",
  fly_back: "dizzy",
  oops: "dizzy",
  slip: "dizzy",
  push: "dizzy",
  give: "glad",
};

const SQUASH = { scale: "1.12 0.86" };
const WOBBLE = [0, -14, 14, -10, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
const LEAP = [SQUASH, { translate: "0 -50%", scale: "0.94 1.08", easing: "ease-in" }, SQUASH];
const GESTURES: Partial<Record<Kind, Keyframe[]>> = {
  hop: LEAP,
  double: LEAP,
  home: [...LEAP, ...LEAP],
  too_far: WOBBLE,
  oops: WOBBLE,
  sorry: WOBBLE,
  fly_back: [{ rotate: "0turn" }, { scale: 1.6 }, { rotate: "-2turn" }],
  slip: [{ rotate: "-24deg" }, { rotate: "-30deg" }],
};

interface TravellersProps {
  view: BetweenUsView;
  seats: Seats;
  layout: Layout;
  moment: Moment | undefined;
}

export function Travellers({ view, seats, layout, moment }: TravellersProps): JSX.Element {
  const leaders = leadersIn(view);
  return (
    <div aria-hidden="true">
      {!moment && (
        <span
          key={`spotlight ${view.active}`}
          class="traveller-spotlight"
          data-seat={view.active}
          style={placed(stanceOf(travellerOf(view, view.active), view, layout).at)}
        />
      )}
      {view.travellers.map((traveller, seat) => (
        <Piece
          key={seat}
          {...{ traveller, seat, ...stanceOf(traveller, view, layout) }}
          isActive={seat === view.active}
          moment={moment?.mover === seat ? moment : undefined}
        >
          <Face seats={seats} seat={seat} isCrowned={leaders.includes(seat)} />
        </Piece>
      ))}
    </div>
  );
}

interface Stance {
  at: Point;
  facesLeft: boolean;
  isCrowded: boolean;
}

/** A traveller faces the way ahead. Those who share a block stand side by side. */
function stanceOf(traveller: Traveller, { travellers }: BetweenUsView, layout: Layout): Stance {
  const blockOf = ({ side, position }: Traveller): Point =>
    pathOf(side, layout)[position] ?? ORIGIN;
  const block = blockOf(traveller);
  const company = travellers.filter((other) => blockOf(other) === block);
  const shift = company.indexOf(traveller) - (company.length - 1) / 2;
  const path = pathOf(traveller.side, layout);
  const [from = block, to = block] = path.slice(Math.min(traveller.position, path.length - 2));
  return {
    at: { x: block.x + shift * ELBOW_ROOM, y: block.y },
    facesLeft: to.x < from.x,
    isCrowded: company.length > 1,
  };
}

interface PieceProps extends Stance {
  traveller: Traveller;
  seat: number;
  isActive: boolean;
  /** Only while this traveller is the one that moves. */
  moment: Moment | undefined;
  children: JSX.Element;
}

function Piece(props: PieceProps): JSX.Element {
  const { traveller, seat, at, facesLeft, isCrowded, isActive, moment } = props;
  const body = useRef<HTMLSpanElement>(null);
  useChange(moment, () => {
    const gesture = moment && GESTURES[moment.kind];
    if (gesture) animate(body.current, gesture, { duration: moment.lastsMs });
  });
  const kind = moment?.kind;
  const isHome = traveller.needed === 0 && (!kind || kind === "home");
  return (
    <span
      class={`traveller ${isCrowded ? "crowded" : ""} ${facesLeft ? "faces-left" : ""} ${moment ? "moving" : ""}`}
      data-seat={seat}
      data-active={isActive || undefined}
      style={{ ...placed(at), transitionDuration: moment && `${moment.lastsMs}ms` }}
    >
      <span ref={body} class="traveller-body">
        <Character of={traveller} mood={isHome ? "glad" : kind && MOODS[kind]} />
        {props.children}
      </span>
      {(kind === "wind_up" || kind === "push") && (
        <span class="traveller-glove">
          <Art>
            <Glove />
          </Art>
        </span>
      )}
      {moment && <Bubble moment={moment} />}
    </span>
  );
}

/** Over a traveller's head: the hops so far, or the sign that it has landed on. */
function Bubble({ moment: { kind, count } }: { moment: Moment }): JSX.Element | null {
  if (kind === "oops" || kind === "sorry") {
    return (
      <span key={kind} class="traveller-bubble sign">
        <Sign symbol={kind === "oops" ? "o" : "s"} />
      </span>
    );
  }
  if (!count) return null;
  return (
    <span class={`traveller-bubble ${count.done > count.needed ? "over" : ""}`}>
      <span>{count.done}</span>
    </span>
  );
}
