import type { JSX } from "preact";
import type { EmotionFace, SheetReading } from "../../../client/generated/wire";
import { feelingNamed, feelingWord } from "../../../games/emotions/card-words";
import { FacePicture } from "../../../games/emotions/Picture";
import { Select } from "../../../kit/fields";
import { listOf } from "../../../kit/words";
import type { Work } from "../../../kit/work";
import { FaceChoice } from "../decks/FaceChoice";
import { t } from "./words";

const ROWS_NAMED = 6;

interface WordChoicesProps {
  reading: SheetReading;
  known: EmotionFace[];
  work: Work;
  faceFor(emotion: string): string;
  onFace(emotion: string, picture: string): void;
  onChoose(word: string, emotion: string): void;
}

/** Every synonym that was mapped and every new emotion, each to be left as it is or changed. */
export function WordChoices({ reading, known, ...props }: WordChoicesProps): JSX.Element | null {
  // The page's own word for a feeling needs no confirming.
  const synonyms = reading.synonyms.filter(({ word, emotion }) => feelingNamed(word) !== emotion);
  const words = [...synonyms, ...reading.new_emotions].sort((a, b) => a.word.localeCompare(b.word));
  if (words.length === 0) return null;
  const fresh = reading.new_emotions.map(({ emotion }) => emotion);
  return (
    <section class="import-words">
      <h3>{t("words")}</h3>
      {words.map(({ word, emotion, rows }) => {
        const called = word === emotion ? feelingWord(word) : word;
        const others = new Set([...known.map(({ name }) => name), ...fresh, emotion]);
        const options = [...others, ...(others.has(word) ? [] : [word])].map(
          (name): [string, string] => [
            name,
            name === word ? t("new", { word: called }) : feelingWord(name) || t("unsure"),
          ],
        );
        const shown =
          listOf(rows.slice(0, ROWS_NAMED), "unit") + (rows.length > ROWS_NAMED ? "…" : "");
        return (
          <div key={word}>
            <Select
              label={t("word", { word: called, rows: shown })}
              value={emotion}
              options={options}
              onChange={(chosen) => props.onChoose(word, chosen)}
            />
            {fresh.includes(emotion) && (
              <details>
                <summary>
                  <FacePicture picture={props.faceFor(emotion)} />
                  {t("new_picture", { word: feelingWord(emotion) })}
                </summary>
                <FaceChoice
                  legend={t("face")}
                  picture={props.faceFor(emotion)}
                  work={props.work}
                  onChange={(picture) => props.onFace(emotion, picture)}
                />
              </details>
            )}
          </div>
        );
      })}
    </section>
  );
}
