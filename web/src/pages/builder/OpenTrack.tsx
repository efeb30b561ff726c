import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Draft,
  discardDraft,
  drafts,
  isKeptElsewhere,
  keepDraft,
  newDraft,
  savedTracks,
} from "../../games/between-us/collection";
import {
  changeHouseRules,
  countOf,
  houseRules,
  templates,
  untitled,
  withName,
} from "../../games/between-us/tracks";
import { Button, IconButton } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { report } from "../../kit/errors";
import { FileButton } from "../../kit/FileButton";
import { Select } from "../../kit/fields";
import { tracksIn } from "./files";
import { t } from "./words";

interface OpenTrackProps {
  draft: Draft;
  onOpen(draft: Draft): void;
}

/** The ways to another track: a template, a saved one, a file, or a draft. */
export function OpenTrack({ draft, onOpen }: OpenTrackProps): JSX.Element {
  const starts = [
    ...templates().map((one) => ({ ...one, opensAs: untitled() })),
    ...savedTracks().map((one) => ({ ...one, opensAs: one.name, dice: houseRules.value.dice })),
  ];
  const open = (place: string): void => {
    const start = starts[Number(place)];
    if (!place || !start) return;
    changeHouseRules({ dice: start.dice });
    onOpen(newDraft({ name: start.opensAs, track: start.track }));
  };
  async function openFile(file: File): Promise<void> {
    const [first, ...others] = (await tracksIn(file)).map(newDraft);
    if (first) onOpen(first);
    for (const other of others) keepDraft(other);
  }
  const unsaved = drafts().filter((one) => one.id !== draft.id && !isKeptElsewhere(one));
  return (
    <>
      <Select
        label={t("builder.start_from")}
        value=""
        options={[
          ["", t("builder.choose")],
          ...starts.map((one, place): [string, string] => [String(place), one.name]),
        ]}
        onChange={open}
      />
      <div class="tools">
        <FileButton
          label={t("builder.open_file")}
          accept=".json,.toml,.txt"
          onFiles={([file]) => openFile(file).catch(report)}
        />
      </div>
      {unsaved.length > 0 && (
        <section class="builder-drafts" aria-label={t("builder.drafts")}>
          <h2>{t("builder.drafts")}</h2>
          {unsaved.map((one) => (
            <DraftRow key={one.id} draft={one} onOpen={onOpen} />
          ))}
        </section>
      )}
    </>
  );
}

function DraftRow({ draft, onOpen }: OpenTrackProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const about = { name: withName(draft).name, count: countOf(draft.track) };
  return (
    <div>
      <Button icon="pencil" onClick={() => onOpen(draft)}>
        {t("builder.draft", about)}
      </Button>
      <IconButton icon="bin" label={t("builder.discard", about)} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={t("builder.discard", about)}
          onSure={() => discardDraft(draft)}
          onClose={() => setAsking(false)}
        >
          <p>{t("builder.discard.text")}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
