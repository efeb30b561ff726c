import type { JSX } from "preact";
import type { EmotionFace, SeatOffer } from "../../client/generated/wire";
import { inLanguage } from "../../kit/language";
import { ChildButton } from "./ChildButton";
import { feelingWord, type Pictured } from "./card-words";
import { NamedFace } from "./Picture";
import { t } from "./words";
import "./guide.css";

interface GuideProps {
  faces: EmotionFace[];
  child?: Pictured;
  language: string;
  offers: SeatOffer[];
  onAction(action: string): void;
}

/** The Players Guide: a menu of faces to answer or guess with. */
export function Guide({ faces, child, language, offers, onAction }: GuideProps): JSX.Element {
  const count = faces.length;
  const shape = (columns: number): [number, number] => [columns, Math.ceil(count / columns)];
  const [wideColumns, wideRows] = shape(count <= 4 ? count : Math.min(5, Math.ceil(count / 2)));
  const [tallColumns, tallRows] = shape(count <= 2 ? 1 : count <= 6 ? 2 : 3);
  const style = {
    "--wide-columns": wideColumns,
    "--wide-rows": wideRows,
    "--tall-columns": tallColumns,
    "--tall-rows": tallRows,
  };
  return (
    <div class="emotions-guide">
      <ul aria-label={t("guide")} style={style}>
        {faces.map((face) => {
          const offer = offers.find(({ target }) => target === face.name);
          return (
            <li key={face.name}>
              <ChildButton
                class="emotions-face"
                name={inLanguage(language, () => feelingWord(face.name, child))}
                language={language}
                isNamed
                action={offer?.action}
                onTap={offer && (() => onAction(offer.action))}
              >
                <NamedFace {...face} {...{ child, language }} />
              </ChildButton>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
