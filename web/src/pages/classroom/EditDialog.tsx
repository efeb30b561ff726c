import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Dialog } from "../../kit/Dialog";
import { useUnloadWarning } from "../../kit/history";
import { Progress } from "../../kit/Progress";
import type { Work } from "../../kit/work";
import { t } from "./words";

interface EditDialogProps {
  title: string;
  class?: string;
  staysOpen?: boolean;
  isChanged: boolean;
  work: Work;
  onSave(): Promise<void>;
  /** Left out for what cannot be deleted. */
  onDelete?(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog with a Save button. It asks before changes are lost, whether it or the page is closed. */
export function EditDialog(props: EditDialogProps): JSX.Element {
  const { isChanged, work, onSave, onDelete, onClose, ...rest } = props;
  const [isAsking, setAsking] = useState(false);
  useUnloadWarning(isChanged);
  const footer = (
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
  return (
    <>
      <Dialog {...rest} footer={footer} onClose={() => (isChanged ? setAsking(true) : onClose())} />
      {isAsking && (
        <ConfirmDialog title={t("unsaved.title")} onSure={onClose} onClose={() => setAsking(false)}>
          <p>{t("unsaved.text")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
