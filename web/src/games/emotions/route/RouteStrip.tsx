import type { JSX } from "preact";
import type { EmotionsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { Art } from "../../../kit/Art";
import { Earth } from "../art/earth";
import { HomePlanet } from "../art/planets";
import { t } from "../words";
import { ShipOnRoute } from "./ShipOnRoute";
import "./route-strip.css";

const HOME = (
  <Art>
    <HomePlanet />
  </Art>
);
const EARTH = (
  <Art>
    <Earth />
  </Art>
);

/** The route in one still line, for while a card has the stage. */
export function RouteStrip({ table }: { table: Table<EmotionsView> }): JSX.Element {
  const { ships, route, active } = table.view;
  const fromHome = [...ships.entries()].sort(([, a], [, b]) => a - b).map(([seat]) => seat);
  return (
    <div class="emotions-strip">
      {HOME}
      <ul aria-label={t("route")} style={{ "--ships": ships.length }}>
        {ships.map((square, seat) => (
          <li
            key={seat}
            style={{ "--share": square / route.earth, "--behind": fromHome.indexOf(seat) }}
            aria-current={seat === active || undefined}
          >
            <ShipOnRoute {...{ table, seat, square }} />
          </li>
        ))}
      </ul>
      {EARTH}
    </div>
  );
}
