import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EmotionsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { animate } from "../../../kit/motion";
import { t } from "../words";
import type { Step } from "./flight";
import { glide, transformOf } from "./glide";
import type { RouteLayout } from "./layout";
import { parkingOf, SHIP_SIZE } from "./parking";
import { ShipOnRoute } from "./ShipOnRoute";
import "./fleet.css";

const MAKE_ROOM_MS = 600;

interface FleetProps {
  table: Table<EmotionsView>;
  layout: RouteLayout;
  /** The flight that has just begun, if there is one. */
  steps: Step[];
}

export function Fleet(props: FleetProps): JSX.Element {
  return (
    <ul class="emotions-fleet" aria-label={t("route")} style={{ "--ship-size": SHIP_SIZE }}>
      {props.table.seats.map((_, seat) => (
        <FlyingShip key={seat} seat={seat} {...props} />
      ))}
    </ul>
  );
}

function FlyingShip({ table, layout, steps, seat }: FleetProps & { seat: number }): JSX.Element {
  const { route, active } = table.view;
  const ships = table.view.ships.map((square) => (table.status === "ended" ? route.earth : square));
  const parking = parkingOf(layout, ships, seat);
  // Lower ships are in front, so that no hull covers a face. One that flies passes over them all.
  const depth = seat === active && steps.length > 0 ? layout.height : parking.y;
  const ship = useRef<HTMLLIElement>(null);
  // Also as the sky first appears, since a flight home follows straight on from a card.
  useLayoutEffect(() => {
    const [first, last] = [steps[0], steps.at(-1)];
    if (!first || !last) return;
    const before = ships.map((square, other) => (other === active ? first.from : square));
    const start = parkingOf(layout, before, seat);
    if (seat === active) {
      animate(ship.current, glide(layout, steps, start, parking), { duration: last.endMs });
    } else if (transformOf(start) !== transformOf(parking)) {
      // It makes room as the other ship comes, or closes up when that has left.
      const delay =
        Math.abs((ships[seat] ?? 0) - last.to) <= 1 ? last.endMs - MAKE_ROOM_MS : first.endMs;
      const poses = [start, parking].map((pose) => ({ transform: transformOf(pose) }));
      animate(ship.current, poses, {
        delay,
        duration: MAKE_ROOM_MS,
        easing: "ease-in-out",
        fill: "backwards",
      });
    }
  }, [table.seq]);
  return (
    <li
      ref={ship}
      style={{ transform: transformOf(parking), zIndex: Math.round(depth * 10) }}
      aria-current={(seat === active && table.status === "playing") || undefined}
    >
      <ShipOnRoute table={table} seat={seat} square={ships[seat] ?? 0} />
    </li>
  );
}
