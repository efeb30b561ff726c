import type { JSX } from "preact";
import { feelingWord } from "../../../games/emotions/card-words";
import { FACES, FacePicture, PHOTO } from "../../../games/emotions/Picture";
import { Choice } from "../../../kit/Choice";
import type { Work } from "../../../kit/work";
import { t } from "../words";
import NEAR_FACES from "./near-faces.json";
import { PhotoButton } from "./PhotoButton";
import "../../../games/emotions/emotion-picker.css";

/** The face that is drawn for an emotion of this name, or for one like it. */
export function likeliestFace(name: string): string {
  const near = Object.entries(NEAR_FACES).find(([, names]) => names.includes(name));
  return FACES.find((face) => face === name) ?? near?.[0] ?? "plain";
}

interface FaceChoiceProps {
  legend: string;
  picture: string;
  work: Work;
  onChange(picture: string): void;
}

function faceName(picture: string): string {
  if (picture.startsWith(PHOTO)) return t("picture.your_photo");
  return picture === "plain" ? t("picture.plain") : feelingWord(picture);
}

/** One of the drawn faces, or a photo. */
export function FaceChoice({ legend, picture, work, onChange }: FaceChoiceProps): JSX.Element {
  const pictures = picture.startsWith(PHOTO) ? [picture, ...FACES] : FACES;
  const options = pictures.map((value) => ({
    value,
    label: faceName(value),
    picture: <FacePicture picture={value} />,
  }));
  return (
    <>
      <Choice class="face-grid" titled value={picture} {...{ legend, options, onChange }} />
      <div class="buttons">
        <PhotoButton work={work} onStored={onChange} />
      </div>
    </>
  );
}
