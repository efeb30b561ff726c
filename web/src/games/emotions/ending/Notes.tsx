import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../../client/connection";
import type { EmotionsView } from "../../../client/generated/wire";
import { withToken } from "../../../client/requests";
import type { Table } from "../../../client/table";
import { Dialog } from "../../../kit/Dialog";
import { usePress } from "../../../kit/holding";
import { useLoaded } from "../../../kit/loading";
import type { EndingProps } from "../../shared/game";
import { ChildChart } from "../notes/ChildChart";
import { t } from "../words";

/** Only the grown-up has it, and it takes a long press. */
export function NotesButton({ table }: EndingProps<EmotionsView>): JSX.Element | null {
  const [showsNotes, setShowsNotes] = useState(false);
  const press = usePress(() => setShowsNotes(true), true);
  if (!table.you.roles.includes("grown_up")) return null;
  return (
    <>
      <button type="button" class="button plain emotions-notes" {...press}>
        {t("end.notes")}
      </button>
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
