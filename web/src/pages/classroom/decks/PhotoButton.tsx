import type { JSX } from "preact";
import { FileButton } from "../../../kit/FileButton";
import type { Work } from "../../../kit/work";
import { addPhoto, PHOTO_TYPES } from "../files";
import { t } from "../words";

/** Stores the photo that is picked, and gives what a card calls it. */
export function PhotoButton(props: { work: Work; onStored(picture: string): void }): JSX.Element {
  return (
    <FileButton
      label={t("picture.photo")}
      accept={PHOTO_TYPES}
      onFiles={([file]) => props.work.run(() => addPhoto(file).then(props.onStored))}
    />
  );
}
