import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteTable, grantAt } from "../../client/requests";
import { IconButton } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { useLoaded } from "../../kit/loading";
import { Progress } from "../../kit/Progress";
import { useWork } from "../../kit/work";
import { t } from "./words";

interface DeleteGameProps {
  code: string;
  label: string;
  onDeleted(): void;
}

/** Shown only to the game's host. */
export function DeleteGame({ code, label, onDeleted }: DeleteGameProps): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const work = useWork();
  const grant = useLoaded(code, () => grantAt(code)).value;
  if (!grant?.roles.includes("host")) return null;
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
