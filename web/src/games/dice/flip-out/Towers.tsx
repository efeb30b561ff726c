import type { JSX } from "preact";
import type { FlipOutView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { leadersOf } from "../../shared/leaders";
import { CHEER, REACH } from "../art/spacefarer";
import { Figure } from "../stage/Figure";
import { Pile } from "./Pile";
import "./towers.css";

/** Each player stands on the tokens that she has won. Whoever flips next is in the spotlight. */
export function Towers({
  table: { view, seats, status },
}: {
  table: Table<FlipOutView>;
}): JSX.Element {
  const counts = view.taken.map((tokens) => tokens.length);
  const leaders = leadersOf(counts);
  const flipper = status === "playing" && !view.is_racing ? view.flipper : null;
  return (
    <div
      class="towers seat-columns"
      style={{ "--most": Math.max(1, ...counts) }}
      aria-hidden="true"
    >
      {seats.map((player, seat) => (
        <div
          key={seat}
          class={`tower ${seat === flipper ? "flips" : ""}`}
          style={{ "--count": counts[seat] }}
        >
          <Pile count={counts[seat] ?? 0} />
          <span key={`on ${counts[seat]}`} class="tower-top" data-score={seat}>
            <Figure
              {...{ player, seat }}
              pose={seat === flipper || leaders.includes(seat) ? CHEER : REACH}
              mirrored={seat >= seats.length / 2}
              isCrowned={leaders.includes(seat)}
            />
          </span>
          {Boolean(counts[seat]) && <b class="token-count">{counts[seat]}</b>}
        </div>
      ))}
    </div>
  );
}
