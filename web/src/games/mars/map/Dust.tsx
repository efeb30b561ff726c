import type { JSX } from "preact";
import type { MarsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { DUST_CLOUD } from "../art/land/dust";
import type { Spot } from "../sides";
import { lookOf, nameOf, placed, surroundings } from "./cells";
import "./dust.css";

const STORMS = ["storm", "tiles_returned", "tiles_rearranged"];
const STORM_CLOUDS = 12;

/** A cloud on each cell in and around the map. Those on tiles have parted, and may close again. */
export function Dust({ tiles }: { tiles: Spot[] }): JSX.Element {
  const known = new Set(tiles.map(nameOf));
  return (
    <div>
      {surroundings(tiles).map((cell) => (
        <div
          key={nameOf(cell)}
          class={`mars-cell mars-dust ${known.has(nameOf(cell)) ? "cleared" : ""}`}
          style={placed(cell)}
          data-look={lookOf(cell, 3)}
        >
          {DUST_CLOUD}
          {DUST_CLOUD}
        </div>
      ))}
    </div>
  );
}

/** A wall of dust that crosses the page when the map is lost or shuffled. */
export function Storm({ table }: { table: Table<MarsView> }): JSX.Element | null {
  const isBlowing = table.events.some(({ key }) => STORMS.includes(key));
  if (!isBlowing) return null;
  return (
    <div key={table.seq} class="mars-storm">
      {Array.from({ length: STORM_CLOUDS }, () => DUST_CLOUD)}
    </div>
  );
}
