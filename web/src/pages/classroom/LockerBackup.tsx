import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Restored } from "../../client/generated/wire";
import { Button } from "../../kit/Button";
import { FileButton } from "../../kit/FileButton";
import { Progress } from "../../kit/Progress";
import { useWork } from "../../kit/work";
import { downloadBackup, restoreBackup } from "./files";
import { t } from "./words";

export function LockerBackup(): JSX.Element {
  const work = useWork();
  const [outcome, setOutcome] = useState("");
  function run(job: () => Promise<string>): void {
    if (work.isBusy) return;
    setOutcome("");
    work.run(() => job().then(setOutcome));
  }
  const save = (): void => run(async () => t("backup.saved", { name: await downloadBackup() }));
  return (
    <section class="panel key-panel screen-only">
      <h2>{t("backup")}</h2>
      <p>{t("backup.about")}</p>
      <p>
        <b>{t("backup.private")}</b>
      </p>
      <div class="tools">
        <Button icon="download" onClick={save}>
          {t("backup.save")}
        </Button>
        <FileButton
          label={t("backup.restore")}
          onFiles={([file]) => run(() => restoreBackup(file).then(whatWasAdded))}
        />
      </div>
      <Progress work={work} />
      <p class={outcome ? "backup-outcome" : "quiet"} role="status">
        {outcome || t("backup.adds")}
      </p>
    </section>
  );
}

function whatWasAdded({ decks, children, lessons }: Restored): string {
  const key = decks + children + lessons > 0 ? "backup.restored" : "backup.nothing_new";
  return t(key, { decks, children, lessons });
}
