import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ConfirmDialog } from "./ConfirmDialog";
import { useUnloadWarning } from "./history";
import { t } from "./words";

interface UnsavedChanges {
  /** For the dialog's `onClose`. */
  leave(): void;
  /** To be rendered after the dialog. */
  question: JSX.Element | null;
}

/** Asks before a dialog's changes are lost, whether it is closed or the page is. */
export function useUnsavedChanges(isChanged: boolean, onClose: () => void): UnsavedChanges {
  const [isAsking, setAsking] = useState(false);
  useUnloadWarning(isChanged);
  return {
    leave: () => (isChanged ? setAsking(true) : onClose()),
    question: isAsking ? (
      <ConfirmDialog title={t("unsaved.title")} onSure={onClose} onClose={() => setAsking(false)}>
        <p>{t("unsaved.text")}</p>
      </ConfirmDialog>
    ) : null,
  };
}
