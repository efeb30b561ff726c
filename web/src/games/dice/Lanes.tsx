import flag from "prop:chequered-flag";
import type { JSX } from "preact";
import type { Table } from "../../client/table";
import { Avatar } from "../../kit/Avatar";
import { Prop } from "../../kit/Icon";
import { t } from "./words";

interface LanesProps {
  table: Table<unknown>;
  seats: number[];
  length: number;
  done(seat: number): number;
}

/** Who is how far along. */
export function Lanes({ table, seats, length, done }: LanesProps): JSX.Element {
  return (
    <div class="lanes" style={{ "--lanes": seats.length, "--length": length }}>
      {seats.map((seat) => (
        <div
          key={seat}
          class="lane"
          data-seat={seat}
          style={{ "--done": done(seat) }}
          role="img"
          aria-label={t("lane", { name: table.seats[seat]?.name ?? "", done: done(seat), length })}
        >
          <Prop src={flag} />
          <Avatar of={table.seats[seat] ?? {}} seat={seat} />
        </div>
      ))}
    </div>
  );
}
