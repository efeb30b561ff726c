import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Progress } from "../../kit/Progress";
import { useWork, type Work } from "../../kit/work";
import { t } from "./words";

export const PHOTO_TYPES = "image/*,.heic,.heif";

interface SaveOrDeleteProps {
  work: Work;
  onSave(): Promise<void>;
  /** Left out for what cannot be deleted. */
  onDelete?: (() => void) | undefined;
}

/** The foot of a dialog that edits something. */
export function SaveOrDelete({ work, onSave, onDelete }: SaveOrDeleteProps): JSX.Element {
  return (
    <>
      <Progress work={work} />
      {onDelete && (
        <Button icon="bin" onClick={onDelete}>
          {t("delete")}
        </Button>
      )}
      <Button icon="check" tone="sun" disabled={work.isBusy} onClick={() => work.run(onSave)}>
        {t("save")}
      </Button>
    </>
  );
}

interface ConfirmProps {
  title: string;
  children: ComponentChildren;
  onSure(): Promise<unknown>;
  onClose(): void;
}

/** Asks before a request that cannot be undone, and shows why if it fails. */
export function Confirm({ title, children, onSure, onClose }: ConfirmProps): JSX.Element {
  const work = useWork();
  const sure = (): Promise<void> => work.run(() => onSure().then(onClose));
  return (
    <ConfirmDialog title={title} isBusy={work.isBusy} onSure={sure} onClose={onClose}>
      <p>{children}</p>
      <Progress work={work} />
    </ConfirmDialog>
  );
}
