import type { JSX } from "preact";
import type { EmotionsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { crewOf, named } from "../crew";
import { Ship } from "../Ship";
import { t } from "../words";

interface ShipOnRouteProps {
  table: Table<EmotionsView>;
  seat: number;
  square: number;
}

/** A ship, and for a screen reader where it is. */
export function ShipOnRoute({ table, seat, square }: ShipOnRouteProps): JSX.Element {
  const { earth } = table.view.route;
  const crew = crewOf(table, seat);
  const where = square === earth ? "route.landed" : "route.ship";
  return (
    <>
      <Ship crew={crew} seat={seat} />
      <span class="unseen">{t(where, { ...named(crew), square, earth })}</span>
    </>
  );
}
