import type { ComponentChildren, JSX } from "preact";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { t } from "./words";

interface ConfirmDialogProps {
  title: string;
  /** What the button that does it says. By default, the title. */
  yes?: string;
  no?: string;
  isBusy?: boolean;
  onSure(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. The safe answer is the bright one. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  const { title, yes = title, no = t("cancel"), isBusy, onSure, onClose, children } = props;
  const footer = (
    <>
      <Button tone="danger" disabled={isBusy} onClick={onSure}>
        {yes}
      </Button>
      <Button tone="sun" autofocus onClick={onClose}>
        {no}
      </Button>
    </>
  );
  return (
    <Dialog title={title} isBrief onClose={onClose} footer={footer}>
      {children}
    </Dialog>
  );
}
