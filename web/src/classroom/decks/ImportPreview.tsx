import type { JSX } from "preact";
import { FacePicture } from "../../games/emotions/Picture";
import type { EmotionFace, SheetCard, SheetReading } from "../../generated/wire";
import { Select } from "../../kit/fields";
import { t } from "../words";
import type { Work } from "../work";
import { FaceChoice } from "./FaceChoice";

const ROWS_NAMED = 6;

export function Remarks(props: {
  title: string;
  lines: string[];
  isGrave?: boolean;
}): JSX.Element | null {
  if (props.lines.length === 0) return null;
  return (
    <section
      class={props.isGrave ? "failure" : undefined}
      role={props.isGrave ? "alert" : undefined}
    >
      <h3>{props.title}</h3>
      <ul>
        {props.lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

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
  const words = [...reading.synonyms, ...reading.new_emotions].sort((a, b) =>
    a.word.localeCompare(b.word),
  );
  if (words.length === 0) return null;
  const fresh = reading.new_emotions.map(({ emotion }) => emotion);
  return (
    <section class="import-words">
      <h3>{t("import.words")}</h3>
      {words.map(({ word, emotion, rows }) => {
        const others = new Set([...known.map(({ name }) => name), ...fresh, emotion]);
        const options = [...others, ...(others.has(word) ? [] : [word])].map(
          (name): [string, string] => [
            name,
            name === word ? t("import.new", { word }) : name || t("import.unsure"),
          ],
        );
        const shown = rows.slice(0, ROWS_NAMED).join(", ") + (rows.length > ROWS_NAMED ? "…" : "");
        return (
          <div key={word}>
            <Select
              label={t("import.word", { word, rows: shown })}
              value={emotion}
              options={options}
              onChange={(chosen) => props.onChoose(word, chosen)}
            />
            {fresh.includes(emotion) && (
              <details>
                <summary>
                  <FacePicture picture={props.faceFor(emotion)} />
                  {t("import.new_picture", { word: emotion })}
                </summary>
                <FaceChoice
                  legend={t("emotion.picture")}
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

export function CardRows({ cards }: { cards: SheetCard[] }): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <table class="import-cards">
      <caption>{t("import.cards", { cards: cards.length })}</caption>
      <thead>
        <tr>
          {(["row", "situation", "emotions"] as const).map((column) => (
            <th key={column}>{t(`import.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cards.map(({ row, situation, emotions, clue, why }) => (
          <tr key={row}>
            <td>{row}</td>
            <td dir="auto">
              {situation}
              {[clue, why].map((text, place) => text && <small key={place}>{text}</small>)}
            </td>
            <td>{emotions.join(", ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
