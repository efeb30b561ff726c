import type { JSX } from "preact";
import { call } from "../../../client/connection";
import type { Child, ChildNotes } from "../../../client/generated/wire";
import { withKey } from "../../../client/locker";
import { ChildChart } from "../../../games/emotions/notes/ChildChart";
import { byEmotion } from "../../../games/emotions/notes/tallies";
import { Button } from "../../../kit/Button";
import { attempt } from "../../../kit/work";
import { described } from "../children/ChildFace";
import { everyEmotion } from "../children/roster";
import { ExportButtons } from "./ExportButtons";
import { usePrinting } from "./printing";
import { t } from "./words";

/** Prints or exports every child's notes at once. */
export function AllNotes({ everyone }: { everyone: Child[] }): JSX.Element {
  const [notes, printNotes] = usePrinting<ChildNotes[]>();
  async function printAll(): Promise<void> {
    const games = await call("GET /api/classroom/notes", {}, withKey());
    printNotes(games.flatMap((game) => game.children));
  }
  return (
    <>
      <details class="screen-only">
        <summary>{t("all.title")}</summary>
        <div class="tools">
          <Button icon="print" onClick={() => attempt(printAll)}>
            {t("all.print")}
          </Button>
          <ExportButtons />
        </div>
      </details>
      {notes && (
        <div class="print-only">
          <p>{t("notes.caution")}</p>
          {everyone.map((child) => {
            const hers = notes.filter(({ id }) => id === child.id).flatMap((one) => one.tallies);
            return (
              <section key={child.id} class="paper-panel">
                <h2>{described(child)}</h2>
                <ChildChart tallies={byEmotion(hers)} faces={everyEmotion()} />
              </section>
            );
          })}
        </div>
      )}
    </>
  );
}
