import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostNetwork } from "../../client/requests";
import { urlOf } from "../../client/router";
import { type Draft, isSaved, savedAs, saveTrack } from "../../games/between-us/collection";
import { houseRules, isSame, type NamedTrack, withName } from "../../games/between-us/tracks";
import { Button } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { CopyButton } from "../../kit/CopyButton";
import { Dialog } from "../../kit/Dialog";
import { TextField } from "../../kit/fields";
import { useLoaded } from "../../kit/loading";
import { addressesForPhones, QrCode } from "../shared/QrCode";
import { saveFile } from "./files";
import { addressOf, LONGEST_NAME } from "./links";
import { t } from "./words";

interface SaveAndShareProps {
  draft: Draft;
  /** What undo leads back to. */
  earlier: Draft[];
  onRename(name: string): void;
}

/** A track's name, and saving, deleting and sharing it. */
export function SaveAndShare({ draft, earlier, onRename }: SaveAndShareProps): JSX.Element {
  const [dialog, setDialog] = useState<"share" | "replace" | "forget" | null>(null);
  const [replaced, setReplaced] = useState<NamedTrack>();
  const named = withName(draft);
  const { name, track } = named;
  const isKept = isSaved(draft);
  const close = (): void => setDialog(null);

  function store(blocks: NamedTrack["track"] | null): void {
    setReplaced(savedAs(name));
    saveTrack(name, blocks);
    close();
  }

  /** Saving one's changes to a track can be undone. Any other track of that name needs a yes too. */
  function save(): void {
    const namesake = savedAs(name);
    const isAnother =
      namesake && !earlier.some((one) => one.id === draft.id && isSame(withName(one), namesake));
    if (isAnother) setDialog("replace");
    else store(track);
  }

  function restore(old: NamedTrack): void {
    saveTrack(old.name, old.track);
    setReplaced(undefined);
  }

  return (
    <>
      <TextField
        label={t("builder.name")}
        value={draft.name}
        longest={LONGEST_NAME}
        onChange={onRename}
      />
      <div class="tools">
        <Button icon="check" disabled={isKept} onClick={save}>
          {t(savedAs(name) && !isKept ? "builder.replace" : "builder.save", { name })}
        </Button>
        <Button icon="upload" onClick={() => setDialog("share")}>
          {t("builder.share")}
        </Button>
        {isKept && (
          <Button icon="bin" onClick={() => setDialog("forget")}>
            {t("builder.forget", { name })}
          </Button>
        )}
        {isKept && replaced?.name === name && !isSame(replaced, named) && (
          <Button icon="undo" onClick={() => restore(replaced)}>
            {t("builder.restore", { name })}
          </Button>
        )}
      </div>
      <p class="quiet" role="status">
        {isKept && t("builder.saved", { name })}
      </p>
      {dialog === "share" && <Sharing shared={named} onClose={close} />}
      {(dialog === "replace" || dialog === "forget") && (
        <ConfirmDialog
          title={t(`builder.${dialog}`, { name })}
          onSure={() => store(dialog === "replace" ? track : null)}
          onClose={close}
        >
          <p>{t(`builder.${dialog}.text`, { name })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function Sharing({ shared, onClose }: { shared: NamedTrack; onClose(): void }): JSX.Element {
  const { value: network } = useLoaded("network", hostNetwork);
  const [forPhones] = network ? addressesForPhones(network) : [];
  const link = urlOf(addressOf(shared, houseRules.value.dice), forPhones);
  return (
    <Dialog title={t("builder.share")} class="builder-share" onClose={onClose}>
      {forPhones && <QrCode url={link} />}
      <label class="field">
        {t("builder.link")}
        <input
          type="text"
          readOnly
          value={link}
          dir="ltr"
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <CopyButton text={link} tone="sun" />
      <p class="quiet">{t("builder.share_how")}</p>
      <Button icon="download" onClick={() => saveFile(shared)}>
        {t("builder.file")}
      </Button>
    </Dialog>
  );
}
