import suitcase from "prop:luggage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Merged } from "../../client/generated/wire";
import { Banner } from "../../kit/Banner";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { FileButton } from "../../kit/FileButton";
import { Prop } from "../../kit/Icon";
import { useLoaded } from "../../kit/loading";
import { Progress } from "../../kit/Progress";
import { useWork } from "../../kit/work";
import { isUnused, lacksAKey, mergeBackup, saveBackup } from "./backup";
import { isInstalled } from "./SiteStatus";
import { t } from "./words";

/** A backup holds the notes, so it takes a long press, unless there is nothing here yet. */
export function BackupButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const isEmpty = isUnused();
  return (
    <>
      <Button icon="download" guarded={!isEmpty} onClick={() => setOpen(true)}>
        {t(isEmpty ? "backup.offer" : "backup.hold")}
      </Button>
      {isOpen && <BackupDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** On an iPad, an installed app has none of what was played in Safari. */
export function BackupOffer(): JSX.Element | null {
  const [isOffered] = useState(() => isInstalled() && isUnused());
  const [isOpen, setOpen] = useState(false);
  if (!isOffered) return null;
  return (
    <>
      <Banner text={t("backup.offer_text")}>
        <Button icon="upload" onClick={() => setOpen(true)}>
          {t("backup.open")}
        </Button>
      </Banner>
      {isOpen && <BackupDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function BackupDialog({ onClose }: { onClose(): void }): JSX.Element {
  const work = useWork();
  const [merged, setMerged] = useState<Merged | null>(null);
  const isPartial = useLoaded("keys", lacksAKey).value;
  const reload = (): void => location.reload();
  return (
    <Dialog title={t("backup")} onClose={merged ? reload : onClose}>
      <Prop src={suitcase} class="backup-picture" />
      <p role="status">
        {merged
          ? t("backup.merged", { games: merged.games, decks: merged.decks })
          : t("backup.about")}
      </p>
      {merged ? (
        <div class="buttons">
          <Button icon="check" tone="sun" autofocus onClick={reload}>
            {t("backup.done")}
          </Button>
        </div>
      ) : (
        <>
          {isPartial && (
            <p role="alert">
              <b>{t("backup.lacks_key")}</b>
            </p>
          )}
          <div class="buttons">
            <Button
              icon="download"
              tone="sun"
              disabled={work.isBusy}
              onClick={() => work.run(saveBackup)}
            >
              {t("backup.save")}
            </Button>
            <FileButton
              label={t("backup.open")}
              onFiles={([file]) => work.run(() => mergeBackup(file).then(setMerged))}
            />
          </div>
          <Progress work={work} />
          <p class="quiet">{t("backup.adds")}</p>
          <p class="quiet">{t("backup.private")}</p>
        </>
      )}
    </Dialog>
  );
}
