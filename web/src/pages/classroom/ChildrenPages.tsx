import type { JSX } from "preact";
import { RosterPage } from "./children/RosterPage";
import { useRoster } from "./children/roster";
import { t } from "./children/words";
import { ProgressPage } from "./progress/ProgressPage";
import { Waiting } from "./reloading";

/** The roster, or one child's progress. */
export function ChildrenPages({ childId }: { childId: string | null }): JSX.Element {
  const { roster, error } = useRoster();
  if (!roster) return <Waiting error={error} />;
  const child = roster.children.find(({ id }) => id === childId);
  if (child) return <ProgressPage key={child.id} child={child} roster={roster} />;
  return (
    <>
      {roster.isErasing && <p role="status">{t("delete.still_erasing")}</p>}
      <RosterPage roster={roster} />
    </>
  );
}
