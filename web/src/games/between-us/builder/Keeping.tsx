import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../kit/Button";
import { Dialog } from "../../../kit/Dialog";
import { download } from "../../../kit/downloads";
import { Select, TextField } from "../../../kit/fields";
import { api } from "../../../shell/api";
import { useLoaded } from "../../../shell/loading";
import { addressesForPhones, QrCode } from "../../../shell/QrCode";
import { BASE } from "../../../shell/router";
import { isSame, type NamedTrack, packOf, savedTracks, saveTrack, TEMPLATES } from "../tracks";
import { t } from "../words";
import { addressOf, LONGEST_NAME } from "./links";

interface KeepingProps {
  draft: NamedTrack;
  onRename(name: string): void;
  onOpen(track: NamedTrack): void;
}

/** A track's name, and saving, sharing and opening. */
export function Keeping({ draft, onRename, onOpen }: KeepingProps): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const named = { ...draft, name: draft.name.trim() || t("builder.untitled") };
  const { name, track } = named;
  const namesake = savedTracks.value.find((saved) => saved.name === name);
  const isSaved = namesake !== undefined && isSame(namesake, named);
  const starts = [
    ...TEMPLATES.map((one) => ({ ...one, opensAs: t("builder.untitled") })),
    ...savedTracks.value.map((one) => ({ ...one, opensAs: one.name })),
  ];
  const open = (place: string): void => {
    const start = starts[Number(place)];
    if (place && start) onOpen({ name: start.opensAs, track: start.track });
  };
  return (
    <>
      <TextField
        label={t("builder.name")}
        value={draft.name}
        longest={LONGEST_NAME}
        onChange={onRename}
      />
      <div class="tools">
        <Button icon="check" disabled={isSaved} onClick={() => saveTrack(name, track)}>
          {t(namesake && !isSaved ? "builder.replace" : "builder.save", { name })}
        </Button>
        <Button icon="upload" onClick={() => setSharing(true)}>
          {t("builder.share")}
        </Button>
        {isSaved && (
          <Button icon="bin" onClick={() => saveTrack(name, null)}>
            {t("builder.forget", { name })}
          </Button>
        )}
      </div>
      <p class="quiet" role="status">
        {isSaved && t("builder.saved", { name })}
      </p>
      <Select
        label={t("builder.start_from")}
        value=""
        options={[
          ["", t("builder.choose")],
          ...starts.map((one, place): [string, string] => [String(place), one.name]),
        ]}
        onChange={open}
      />
      {isSharing && <Sharing shared={named} onClose={() => setSharing(false)} />}
    </>
  );
}

function Sharing({ shared, onClose }: { shared: NamedTrack; onClose(): void }): JSX.Element {
  const { value: network } = useLoaded("network", api.network);
  const [forPhones] = network ? addressesForPhones(network) : [];
  const link = new URL(addressOf(shared), forPhones ?? BASE).href;
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  // The clipboard API is missing over plain HTTP, which is how a home network serves.
  const copy = (): void => {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  };
  const saveFile = (): void =>
    download(new Blob([JSON.stringify(packOf(shared.track), null, 2)]), `${shared.name}.json`);
  return (
    <Dialog title={t("builder.share")} class="builder-share" onClose={onClose}>
      {forPhones && <QrCode url={link} />}
      <label class="field">
        {t("builder.link")}
        <input
          ref={field}
          type="text"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <Button icon={isCopied ? "check" : undefined} tone="sun" onClick={copy}>
        {t(isCopied ? "builder.copied" : "builder.copy")}
      </Button>
      <p class="quiet">{t("builder.share_how")}</p>
      <Button icon="download" onClick={saveFile}>
        {t("builder.file")}
      </Button>
    </Dialog>
  );
}
