import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../client/connection";
import type { EmotionsView } from "../../client/generated/wire";
import { withToken } from "../../client/requests";
import type { Table } from "../../client/table";
import { Dialog } from "../../kit/Dialog";
import { usePress } from "../../kit/holding";
import { useLoaded } from "../../kit/loading";
import type { EndingProps } from "../shared/game";
import { Party } from "./art/finales";
import { ChildChart } from "./notes/ChildChart";
import { Drawing } from "./Picture";
import { Ship } from "./Ship";
import { t } from "./words";
import "./ending.css";

export function endingTitle({ outcome, seats }: Table<EmotionsView>): string {
  if (!outcome) return t("end.ended");
  if (outcome.reason !== "first_to_earth") return t("end.everyone");
  return t("end.first", { name: seats[outcome.winners[0] ?? 0]?.name ?? "" });
}

/** Everyone is in the picture, in the order that they sat, whoever landed first. */
export function Ending({ table }: EndingProps<EmotionsView>): JSX.Element {
  const [showsNotes, setShowsNotes] = useState(false);
  const press = usePress(() => setShowsNotes(true), true);
  return (
    <>
      <span class="picture emotions-party">
        <Drawing of={Party} />
      </span>
      <div class="emotions-thanks">
        <ul>
          {table.seats.map((player, seat) => (
            <li key={seat}>
              <Ship pilot={player} seat={seat} />
              <bdi>{player.name}</bdi>
            </li>
          ))}
        </ul>
        <p>{t("end.words")}</p>
        {table.you.roles.includes("grown_up") && (
          <button type="button" class="button plain" {...press}>
            {t("end.notes")}
          </button>
        )}
      </div>
      {showsNotes && <Notes table={table} onClose={() => setShowsNotes(false)} />}
    </>
  );
}

function Notes({ table, onClose }: { table: Table<EmotionsView>; onClose(): void }): JSX.Element {
  const { code, view } = table;
  const { value: notes, error } = useLoaded(code, () =>
    call("GET /api/tables/{code}/notes", { code }, withToken(code)),
  );
  return (
    <Dialog title={t("end.notes")} onClose={onClose}>
      {error && <p role="alert">{error}</p>}
      {notes?.children.map(({ name, tallies }) => (
        <section key={name} class="paper-panel" aria-label={name} tabindex={0}>
          <h3>{name}</h3>
          <ChildChart tallies={tallies} faces={view.emotions} />
        </section>
      ))}
      {notes?.children.length === 0 && <p>{t("end.no_notes")}</p>}
      <p class="quiet">{t("end.more_notes")}</p>
    </Dialog>
  );
}
