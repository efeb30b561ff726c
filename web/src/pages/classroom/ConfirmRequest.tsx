import type { ComponentChildren, JSX } from "preact";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Progress } from "../../kit/Progress";
import { useWork } from "../../kit/work";

interface ConfirmRequestProps {
  title: string;
  children: ComponentChildren;
  onSure(): Promise<unknown>;
  onClose(): void;
}

/** Asks before a request that cannot be undone, and shows why if it fails. */
export function ConfirmRequest({
  title,
  children,
  onSure,
  onClose,
}: ConfirmRequestProps): JSX.Element {
  const work = useWork();
  const sure = (): Promise<void> => work.run(() => onSure().then(onClose));
  return (
    <ConfirmDialog title={title} isBusy={work.isBusy} onSure={sure} onClose={onClose}>
      <p>{children}</p>
      <Progress work={work} />
    </ConfirmDialog>
  );
}
