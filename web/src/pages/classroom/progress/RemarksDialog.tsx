import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../../client/connection";
import type { Answer, Correction, DeckCard, Lesson, Report } from "../../../client/generated/wire";
import { withKey } from "../../../client/locker";
import { cardText, feelingWord } from "../../../games/emotions/card-words";
import { childOn } from "../../../games/emotions/decks";
import { ChildChart } from "../../../games/emotions/notes/ChildChart";
import { RESULTS } from "../../../games/emotions/notes/tallies";
import { t as noteWords } from "../../../games/emotions/notes/words";
import { Picture } from "../../../games/emotions/Picture";
import { Checkbox, Select, TextField } from "../../../kit/fields";
import { useWork } from "../../../kit/work";
import { everyEmotion } from "../children/roster";
import { EditDialog } from "../EditDialog";
import { dateAndTime } from "./days";
import { t } from "./words";
import "./remarks.css";

const LONGEST_COMMENT = 600;

interface RemarksDialogProps {
  report: Report;
  lesson: Lesson;
  onSaved(): Promise<void>;
  onClose(): void;
}

/** One lesson, to comment on and to correct. */
export function RemarksDialog({
  report,
  lesson,
  onSaved,
  onClose,
}: RemarksDialogProps): JSX.Element {
  const [comment, setComment] = useState(lesson.comment);
  const [corrections, setCorrections] = useState<Record<number, Correction | null>>({});
  const work = useWork();
  const isRewritten = comment !== lesson.comment;
  const isChanged = isRewritten || Object.keys(corrections).length > 0;

  async function save(): Promise<void> {
    const body = { comment: isRewritten ? comment : null, corrections };
    const request = { child: report.child.id, lesson: lesson.code, body };
    await call("POST /api/classroom/children/{child}/lessons/{lesson}", request, withKey());
    await onSaved();
    onClose();
  }

  return (
    <EditDialog
      title={t("remarks.title", {
        name: report.child.nickname,
        date: dateAndTime(lesson.started_ms),
      })}
      class="remarks"
      {...{ isChanged, work, onClose }}
      onSave={save}
    >
      <TextField
        label={t("remarks.comment")}
        value={comment}
        longest={LONGEST_COMMENT}
        isLong
        onChange={setComment}
      />
      <p class="quiet">{t("remarks.about_comment", { left: LONGEST_COMMENT - comment.length })}</p>
      {lesson.answers.map((answer) => {
        const { [answer.seq]: correction = answer.correction } = corrections;
        return (
          <AnswerRow
            key={answer.seq}
            answer={{ ...answer, correction }}
            card={report.cards[answer.card]}
            onCorrect={(next) => setCorrections({ ...corrections, [answer.seq]: next })}
          />
        );
      })}
      {lesson.answers.length === 0 && (
        <div class="paper-panel">
          <ChildChart tallies={lesson.tallies} faces={everyEmotion()} />
          {lesson.tallies.length > 0 && <p>{t("remarks.only_tallies")}</p>}
        </div>
      )}
    </EditDialog>
  );
}

interface AnswerRowProps {
  answer: Answer;
  card: DeckCard | undefined;
  /** With null, the card is as it was tapped again. */
  onCorrect(correction: Correction | null): void;
}

function AnswerRow({ answer, card, onCorrect }: AnswerRowProps): JSX.Element {
  const tapped: Correction = { result: answer.result, said_why: answer.said_why ?? false };
  const now = answer.correction ?? tapped;
  const correct = (fields: Partial<Correction>): void => {
    const next = { ...now, ...fields };
    onCorrect(next.result === tapped.result && next.said_why === tapped.said_why ? null : next);
  };
  const situation = card ? cardText(card.situation) : t("remarks.card_is_gone");
  const child = childOn(card ?? {});
  const emotion = feelingWord(answer.emotion, child);
  const given = feelingWord(answer.mistaken_for ?? "", child);
  return (
    <fieldset class="remarks-answer" aria-label={situation}>
      <Picture picture={card?.picture ?? ""} />
      <div>
        <p dir="auto">{situation}</p>
        <p class="quiet">{t(given ? "remarks.mistaken" : "remarks.emotion", { emotion, given })}</p>
        {now.result !== tapped.result && (
          <p class="quiet">{t("remarks.was", { result: noteWords(`result.${answer.result}`) })}</p>
        )}
      </div>
      <div class="tools">
        <Select
          label={t("remarks.result")}
          value={now.result ?? ""}
          options={[
            ...RESULTS.map((result): [string, string] => [result, noteWords(`result.${result}`)]),
            ["", t("remarks.uncounted")],
          ]}
          onChange={(value) => correct({ result: RESULTS.find((one) => one === value) ?? null })}
        />
        <Checkbox
          label={t("remarks.said_why")}
          checked={now.said_why ?? false}
          onChange={(said_why) => correct({ said_why })}
        />
      </div>
    </fieldset>
  );
}
