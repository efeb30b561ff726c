import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SavedDeck, SheetUpload } from "../../../client/generated/wire";
import { BUILT_IN, changeDeck } from "../../../client/locker";
import { emotionsOf } from "../../../games/emotions/decks";
import { Button } from "../../../kit/Button";
import { Dialog } from "../../../kit/Dialog";
import { FileButton } from "../../../kit/FileButton";
import { Checkbox } from "../../../kit/fields";
import { newId } from "../../../kit/ids";
import { Progress } from "../../../kit/Progress";
import { useWork } from "../../../kit/work";
import { DeckLanguageField } from "../decks/DeckLanguageField";
import { addPhoto, downloadDeck, PHOTO_TYPES, sheetUpload } from "../files";
import { CardRows } from "./CardRows";
import { Columns } from "./Columns";
import { type Choices, type Draft, draftOf } from "./draft";
import { usePreview } from "./preview";
import { Problems, Warnings } from "./Remarks";
import { WordChoices } from "./WordChoices";
import { t } from "./words";
import "./import.css";

interface ImportDialogProps {
  /** Without one, the cards make a new deck. */
  into?: SavedDeck;
  onImported(deck: string): void;
  onClose(): void;
}

const NO_CHOICES: Choices = { photos: [], photoByRow: {}, faces: new Map(), dropsOthers: false };
const WHOLE_FOLDER = { webkitdirectory: true };

/** Nothing is saved until the preview is confirmed, and then it is saved as one change. */
export function ImportDialog({ into, onImported, onClose }: ImportDialogProps): JSX.Element {
  const { preview, isStale, show, clear } = usePreview();
  const [choices, setChoices] = useState(NO_CHOICES);
  const work = useWork();
  const save = useSaving(into?.id, onImported);
  const draft = preview && draftOf(preview, choices, into?.deck);

  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  const addPhotos = (files: File[]): void => choose({ photos: [...choices.photos, ...files] });
  const open = ([file]: [File, ...File[]]): void => {
    const own_emotions = into?.deck.emotions?.map(({ name }) => name);
    clear();
    choose({ photoByRow: {}, language: undefined });
    work.run(async () => show({ ...(await sheetUpload(file)), own_emotions }));
  };
  const tell = (change: Partial<SheetUpload>): void => {
    if (preview) work.run(() => show({ ...preview.upload, ...change }));
  };
  const toggle = (row: number): void => {
    const out = preview?.upload.left_out ?? [];
    tell({ left_out: out.includes(row) ? out.filter((one) => one !== row) : [...out, row] });
  };
  const example = (): Promise<void> => downloadDeck(BUILT_IN, t("example_name"), "xlsx");

  const isSound = preview?.reading.problems.length === 0 && preview.reading.cards.length > 0;
  const footer = (
    <>
      <Progress work={work} />
      <Button
        icon="check"
        tone="sun"
        disabled={!isSound || isStale || work.isBusy}
        onClick={() => draft && work.run(() => save(draft))}
      >
        {t("go")}
      </Button>
    </>
  );
  const named = preview?.reading.cards.map(({ picture }) => picture).join("") ?? "";
  return (
    <Dialog title={t("title")} class="import" staysOpen onClose={onClose} footer={footer}>
      {!preview && <p>{t("how")}</p>}
      <div class="tools">
        <FileButton label={t("choose")} onFiles={open} />
        {preview ? (
          <bdi>{preview.upload.name}</bdi>
        ) : (
          <Button icon="download" onClick={() => work.run(example)}>
            {t("example")}
          </Button>
        )}
        {named && (
          <FileButton label={t("photos")} accept={PHOTO_TYPES} multiple onFiles={addPhotos} />
        )}
        {/[\\/]/.test(named) && (
          <FileButton label={t("folder")} onFiles={addPhotos} {...WHOLE_FOLDER} />
        )}
      </div>
      {preview && draft && (
        <>
          <Problems problems={preview.reading.problems} onLeaveOut={toggle} />
          <Columns {...preview} onChange={tell} />
          <WordChoices
            reading={preview.reading}
            known={emotionsOf(into?.deck)}
            work={work}
            faceFor={draft.faceFor}
            onFace={(name, face) => choose({ faces: new Map(choices.faces).set(name, face) })}
            onChoose={(word, emotion) =>
              tell({ choices: { ...preview.upload.choices, [word]: emotion } })
            }
          />
          {draft.language && (
            <DeckLanguageField
              value={draft.language}
              onChange={(language) => choose({ language })}
            />
          )}
          <Warnings lines={draft.warnings} />
          <CardRows
            {...preview}
            cards={draft.cards}
            faceFor={draft.faceFor}
            onToggle={toggle}
            onPhoto={(row, file) => choose({ photoByRow: { ...choices.photoByRow, [row]: file } })}
          />
          {draft.others > 0 && (
            <Checkbox
              label={t("replace", { cards: draft.others })}
              checked={choices.dropsOthers}
              onChange={(dropsOthers) => choose({ dropsOthers })}
            />
          )}
        </>
      )}
    </Dialog>
  );
}

/** However often it is tapped or tried again, this makes one deck and stores each photo once. */
function useSaving(
  into: string | undefined,
  onSaved: (deck: string) => void,
): (draft: Draft) => Promise<void> {
  const [id] = useState(into ?? newId);
  const [stored] = useState(new Map<File, string>());
  const underWay = useRef<Promise<void> | undefined>(undefined);
  async function save(draft: Draft): Promise<void> {
    for (const { shows } of draft.cards) {
      if (shows instanceof File && !stored.has(shows)) stored.set(shows, await addPhoto(shows));
    }
    await changeDeck(id, (deck) => draft.applyTo(deck, stored));
    onSaved(id);
  }
  return (draft) => {
    underWay.current ??= save(draft).finally(() => {
      underWay.current = undefined;
    });
    return underWay.current;
  };
}
