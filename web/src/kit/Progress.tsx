import type { JSX } from "preact";
import { t } from "./words";
import type { Work } from "./work";
import "./progress.css";

/** Says that a job is under way, or why it failed. */
export function Progress({ work }: { work: Work }): JSX.Element {
  return (
    <div class="progress" aria-live="polite">
      {work.isBusy && <p>{t("working")}</p>}
      {work.failure && (
        <p class="failure" role="alert">
          {work.failure}
        </p>
      )}
    </div>
  );
}
