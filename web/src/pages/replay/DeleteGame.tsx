import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteTable } from "../../client/requests";
import { IconButton } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Progress } from "../../kit/Progress";
import { useWork } from "../../kit/work";
import { t } from "./words";

interface DeleteGameProps {
  code: string;
  label: string;
  onDeleted(): void;
}

export function DeleteGame({ code, label, onDeleted }: DeleteGameProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const work = useWork();
  return (
    <>
      <IconButton icon="close" label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={t("delete")}
          isBusy={work.isBusy}
          onSure={() => work.run(() => deleteTable(code).then(onDeleted))}
          onClose={() => setAsking(false)}
        >
          <p>{t("delete.text")}</p>
          <Progress work={work} />
        </ConfirmDialog>
      )}
    </>
  );
}
