import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedDeck, SheetReading, SheetUpload } from "../../generated/wire";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { newId } from "../../kit/ids";
import { FileButton, PHOTO_TYPES, Progress } from "../fields";
import { downloadDeck, readSheet, sheetUpload, withoutExtension } from "../files";
import { BUILT_IN, changeDeck, LONGEST_NAME } from "../locker";
import { t } from "../words";
import { useWork } from "../work";
import { emotionsOf } from "./emotions";
import { likeliestFace } from "./FaceChoice";
import { CardRows, Remarks, WordChoices } from "./ImportPreview";
import { cardsFrom, findPicture, inPlaceOf } from "./importing";
import "./import.css";

interface ImportDialogProps {
  /** Without one, the cards make a new deck. */
  into?: SavedDeck;
  onImported(deck: string): void;
  onClose(): void;
}

/** Nothing is saved until the preview is confirmed, and then it is saved as one change. */
export function ImportDialog({ into, onImported, onClose }: ImportDialogProps): JSX.Element {
  const [sheet, setSheet] = useState<{ upload: SheetUpload; reading: SheetReading }>();
  const [photos, setPhotos] = useState<File[]>([]);
  const [faces, setFaces] = useState(new Map<string, string>());
  const [replaces, setReplaces] = useState(false);
  const work = useWork();
  const faceFor = (name: string): string => faces.get(name) ?? likeliestFace(name);

  async function preview(upload: SheetUpload): Promise<void> {
    const own_emotions = into?.deck.emotions?.map(({ name }) => name);
    setSheet({ upload, reading: await readSheet({ ...upload, own_emotions }) });
  }

  async function confirm(): Promise<void> {
    if (!sheet) return;
    const cards = await cardsFrom(sheet.reading.cards, photos);
    const id = into?.id ?? newId();
    await changeDeck(id, (deck) => {
      const known = emotionsOf(deck).map(({ name }) => name);
      const added = [...new Set(cards.flatMap((card) => card.emotions))]
        .filter((name) => !known.includes(name))
        .map((name) => ({ name, picture: faceFor(name) }));
      return {
        name:
          deck.name ||
          withoutExtension(sheet.upload.name).slice(0, LONGEST_NAME) ||
          t("decks.new_name"),
        cards: replaces ? inPlaceOf(deck.cards, cards) : [...deck.cards, ...cards],
        emotions: [...(deck.emotions ?? []), ...added],
      };
    });
    onImported(id);
  }

  const choose = ([file]: [File, ...File[]]): void => {
    setSheet(undefined);
    work.run(async () => preview(await sheetUpload(file)));
  };
  const example = (): Promise<void> => downloadDeck(BUILT_IN, t("import.example_name"), "xlsx");
  const reading = sheet?.reading;
  const pictureless = (reading?.cards ?? [])
    .filter(({ picture }) => findPicture(picture, photos) === undefined)
    .map(({ row, picture }) => t("import.no_picture", { row, picture }));
  const fresh = reading?.new_emotions.map(({ emotion }) => emotion) ?? [];
  const names = [...new Set(fresh)].filter((name) =>
    fresh.some((other) => other !== name && faceFor(other) === faceFor(name)),
  );
  const lookAlikes = names.length > 0 ? [t("import.same_face", { names: names.join(", ") })] : [];
  const isReady = reading && reading.problems.length === 0 && !work.isBusy;
  const footer = (
    <>
      <Progress work={work} />
      <Button icon="check" tone="sun" disabled={!isReady} onClick={() => work.run(confirm)}>
        {t("import.go")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("import.title")} class="import" staysOpen onClose={onClose} footer={footer}>
      {!sheet && <p>{t("import.how")}</p>}
      <div class="tools">
        <FileButton label={t("import.choose")} onFiles={choose} />
        {reading?.cards.some(({ picture }) => picture) && (
          <FileButton
            label={t("import.photos")}
            accept={PHOTO_TYPES}
            multiple
            onFiles={(files) => setPhotos([...files, ...photos])}
          />
        )}
        {sheet ? (
          <bdi>{sheet.upload.name}</bdi>
        ) : (
          <Button icon="download" onClick={() => work.run(example)}>
            {t("import.example")}
          </Button>
        )}
      </div>
      {sheet && (
        <>
          <Remarks
            title={t("import.problems")}
            lines={sheet.reading.problems.map(({ message }) => message)}
            isGrave
          />
          <WordChoices
            reading={sheet.reading}
            known={emotionsOf(into?.deck)}
            {...{ faceFor, work }}
            onFace={(name, picture) => setFaces(new Map(faces).set(name, picture))}
            onChoose={(word, emotion) =>
              work.run(() =>
                preview({ ...sheet.upload, choices: { ...sheet.upload.choices, [word]: emotion } }),
              )
            }
          />
          <Remarks
            title={t("import.warnings")}
            lines={[
              ...sheet.reading.warnings.map(({ message }) => message),
              ...pictureless,
              ...lookAlikes,
            ]}
          />
          <CardRows cards={sheet.reading.cards} />
          {into && into.deck.cards.length > 0 && (
            <label class="tick">
              <input type="checkbox" checked={replaces} onChange={() => setReplaces(!replaces)} />
              {t("import.replace", { cards: into.deck.cards.length })}
            </label>
          )}
        </>
      )}
    </Dialog>
  );
}
