import crown from "prop:crown";
import { Fragment, type JSX } from "preact";
import type { SosView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Art } from "../../kit/Art";
import { Avatar } from "../../kit/Avatar";
import { Prop } from "../../kit/Icon";
import { useChange } from "../../kit/motion";
import { play } from "../../kit/sound";
import type { Spot } from "../../kit/Token";
import { leadersOf } from "../shared/leaders";
import { Beacon, Call, Dish, Dome, Flames, Hull, RIM, SIDE } from "./art/hull";
import { StarLamp } from "./art/marks";
import type { Geometry } from "./geometry";
import { Pinned } from "./Pinned";
import { CENTRE, spotAt } from "./polar";
import { MENDED_AFTER_MS, Repair } from "./Repair";
import { Rooms } from "./Rooms";
import { type Fault, faultsOf } from "./repairs";
import { Smoke } from "./Smoke";
import { scoresOf, winnerOf } from "./scores";
import "./ship.css";

/** The lamps take up this many degrees of the ship's front. */
const LAMP_SPAN = 116;

interface ShipProps {
  table: Table<SosView>;
  geometry: Geometry;
}

/** The ship under the pieces, as far mended as the score says. */
export function Ship({ table, geometry }: ShipProps): JSX.Element {
  const { view } = table;
  const { spaces } = geometry;
  const [scores, winner] = [scoresOf(view), winnerOf(table)];
  const faults = faultsOf(spaces, scores, view.cards_to_win, winner);
  const isBroken = (part: Fault["part"]): boolean =>
    faults.some((fault) => fault.part === part && fault.mender === undefined);
  const isWhole = winner !== undefined;

  const total = scores.reduce((sum, score) => sum + score);
  useChange(total, (before) => {
    if (total > before) play("mend", MENDED_AFTER_MS / 1000);
  });

  function lastMeeting(seat: number | undefined): Spot {
    const alien = view.hands[seat ?? -1]?.scored.at(-1)?.[0] ?? "";
    return spaces[(view.aliens[alien] ?? 0) - 1]?.centre ?? CENTRE;
  }

  const leaders = leadersOf(scores);
  return (
    <div
      class={`sos-ship ${isWhole ? "whole" : ""}`}
      style={{ "--mended-after": `${MENDED_AFTER_MS}ms` }}
      aria-hidden="true"
    >
      <Art class="sos-layer">
        {isWhole ? <Flames /> : <Call />}
        <Dish isBroken={isBroken("dish")} />
        <Dome />
        <Hull />
        <Rooms geometry={geometry} isDark={isBroken} />
      </Art>
      <Pinned at={{ x: 26.5, y: 11.6 }} size={8} class="sos-beacon">
        <Art>
          <Beacon isAlarmed={!isWhole} />
        </Art>
      </Pinned>
      {leaders.map((seat, place) => (
        <Pinned
          key={seat}
          at={{ x: 50 + (place - (leaders.length - 1) / 2) * 9, y: 6.8 }}
          size={8.4}
          class="sos-pilot"
        >
          <Avatar of={table.seats[seat] ?? {}} seat={seat} />
          <Prop src={crown} />
        </Pinned>
      ))}
      <Lamps scores={scores} goal={view.cards_to_win} />
      {faults.map((fault) => (
        <Repair key={fault.part} {...fault} from={lastMeeting(fault.mender)} />
      ))}
      <Fragment key={total}>
        {isBroken("port engine") && <Smoke at={{ x: 10, y: 94 }} size={20} />}
        {isBroken("starboard engine") && <Smoke at={{ x: 90, y: 94 }} size={20} />}
        {isBroken("dome") && <Smoke at={{ x: 72, y: 12.5 }} size={26} />}
      </Fragment>
    </div>
  );
}

/** A row of lamps along the front, in a group for each player. */
function Lamps({ scores, goal }: { scores: number[]; goal: number }): JSX.Element {
  const groupWidth = goal + 0.5;
  const places = scores.length * groupWidth - 1.5;
  const size = Math.min(6.2, 94 / places);
  const lamps = scores.flatMap((score, seat) =>
    Array.from({ length: goal }, (_, lamp) => {
      const share = (seat * groupWidth + lamp) / places;
      const { x, y } = spotAt(RIM, 180 + LAMP_SPAN * (0.5 - share));
      return (
        <Pinned key={share} at={{ x, y: y + SIDE / 2 }} size={size} seat={seat} class="sos-lamp">
          <Art>
            <StarLamp isLit={lamp < score} />
          </Art>
        </Pinned>
      );
    }),
  );
  return <>{lamps}</>;
}
