import { type ComponentType, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { EmotionFace } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { inLanguage, pageLanguage } from "../../kit/language";
import { markedAs } from "../../kit/other-languages";
import { Arrival, FINALES } from "./art/finales";
import { Face, type FaceName, FEELINGS, FeelingContext, MORE_FACES } from "./art/people";
import { GeneralScene, SCENES } from "./art/scenes";
import { feelingWord, type Pictured } from "./card-words";
import "./picture.css";

export const PHOTO = "photo:";
export const FACES: readonly FaceName[] = [...FEELINGS, ...MORE_FACES];

/** Shows a photo by its id. A table and a locker each have their own way to fetch one. */
export const PhotoSource = createContext<ComponentType<{ id: string }>>(() => null);

function Photo({ picture }: { picture: string }): JSX.Element {
  const Source = useContext(PhotoSource);
  return <Source key={picture} id={picture.slice(PHOTO.length)} />;
}

export function Drawing({ of: Drawn }: { of: () => JSX.Element }): JSX.Element {
  return (
    <svg viewBox="0 0 320 240" aria-hidden="true">
      <Drawn />
    </svg>
  );
}

interface PictureProps {
  picture: string;
  /** The picture of the emotion that the child is to show. Without one, the face is blank. */
  face?: string;
}

/** A Situation card's picture. Where the child cannot be redrawn, the face is laid over it. */
export function Picture({ picture, face }: PictureProps): JSX.Element {
  const isPhoto = picture.startsWith(PHOTO);
  const feeling = isPhoto ? undefined : FEELINGS.find((known) => known === face);
  return (
    <span class="picture">
      {isPhoto ? (
        <Photo picture={picture} />
      ) : (
        <FeelingContext.Provider value={feeling ?? null}>
          <Drawing of={SCENES[picture] ?? GeneralScene} />
        </FeelingContext.Provider>
      )}
      {face && !feeling && <FacePicture picture={face} />}
    </span>
  );
}

/** An Emotion card's picture. An emotion of a deck's own has only its face. */
export function FinalePicture({ picture, face }: PictureProps): JSX.Element {
  const scene = FINALES[picture];
  return (
    <span class="picture">
      {picture.startsWith(PHOTO) ? <Photo picture={picture} /> : <Drawing of={scene ?? Arrival} />}
      {face && !scene && <FacePicture picture={face} />}
    </span>
  );
}

export function FacePicture({ picture }: { picture: string }): JSX.Element {
  return (
    <span class="face">
      {picture.startsWith(PHOTO) ? (
        <Photo picture={picture} />
      ) : (
        <Art>
          <Face feeling={FACES.find((known) => known === picture) ?? "plain"} />
        </Art>
      )}
    </span>
  );
}

/** How a feeling is worded. By default it is in the page's language, and about nobody. */
export interface Agreement {
  child?: Pictured;
  language?: string;
}

export function NamedFace(props: EmotionFace & Agreement): JSX.Element {
  const { name, picture, child, language = pageLanguage } = props;
  return (
    <span class="named-face">
      <FacePicture picture={picture} />
      <bdi {...markedAs(language)}>{inLanguage(language, () => feelingWord(name, child))}</bdi>
    </span>
  );
}

export function faceOf(name: string, faces: readonly EmotionFace[]): EmotionFace {
  return faces.find((face) => face.name === name) ?? { name, picture: name };
}
