import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { SheetCard } from "../../../client/generated/wire";
import { NamedFace, Picture } from "../../../games/emotions/Picture";
import { Checkbox } from "../../../kit/fields";
import { Icon } from "../../../kit/Icon";
import { useOneTabStop } from "../../../kit/tab-stop";
import { PHOTO_TYPES } from "../files";
import type { Found } from "./pictures";
import type { Preview } from "./preview";
import { t } from "./words";

export interface PreviewCard extends SheetCard {
  shows: Found;
  /** Whether the deck has a card that this one takes the place of. */
  updates: boolean;
}

interface CardRowsProps extends Preview {
  cards: PreviewCard[];
  faceFor(emotion: string): string;
  onToggle(row: number): void;
  onPhoto(row: number, photo: File): void;
}

/** Each row as the card that it will be, with a tick to leave it out. */
export function CardRows({ upload, reading, cards, ...props }: CardRowsProps): JSX.Element | null {
  const rows = [...cards, ...reading.other_rows].sort((a, b) => a.row - b.row);
  const toolbar = { ...useOneTabStop(), "aria-label": t("cards", { cards: cards.length }) };
  if (rows.length === 0) return null;
  return (
    <div class="import-cards" {...toolbar}>
      <h3>{t("cards", { cards: cards.length })}</h3>
      <ul>
        {rows.map((entry) => {
          const { row } = entry;
          const isIn = !upload.left_out?.includes(row);
          const isAtFault = reading.problems.some((problem) => problem.row === row);
          return (
            <li key={row} data-in={isIn}>
              <Checkbox
                label={t("row", { row })}
                checked={isIn}
                onChange={() => props.onToggle(row)}
              />
              {"situation" in entry ? (
                <Card card={entry} {...props} />
              ) : (
                <p dir="auto">
                  {entry.text}
                  <small>{isIn ? isAtFault && t("at_fault") : t("left_out")}</small>
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

type CardProps = Pick<CardRowsProps, "faceFor" | "onPhoto"> & { card: PreviewCard };

function Card({ card, faceFor, onPhoto }: CardProps): JSX.Element {
  const { row, shows } = card;
  const notes = [card.clue, card.why, card.hidden && t("hidden"), card.updates && t("updates")];
  return (
    <>
      <div class="file-button import-picture">
        {shows instanceof File ? <ChosenPhoto file={shows} /> : <Picture picture={shows} />}
        <Icon name="pencil" />
        <input
          type="file"
          accept={PHOTO_TYPES}
          aria-label={t("row_photo", { row })}
          onChange={({ currentTarget: { files } }) => files?.[0] && onPhoto(row, files[0])}
        />
      </div>
      <p dir="auto">
        {card.situation}
        {notes.map((text, place) => text && <small key={place}>{text}</small>)}
      </p>
      <div class="import-faces">
        {card.emotions.map((name) => (
          <NamedFace key={name} name={name} picture={faceFor(name)} />
        ))}
      </div>
    </>
  );
}

/** A photo that has not left this device. Most browsers cannot draw HEIC, and show its name. */
function ChosenPhoto({ file }: { file: File }): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  const [failed, setFailed] = useState<string>();
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <span class="picture">
      {failed === url ? (
        <bdi>{file.name}</bdi>
      ) : (
        <img src={url} alt={file.name} loading="lazy" onError={() => setFailed(url)} />
      )}
    </span>
  );
}
