import { callOnce } from "../../client/connection";
import type { Created, NewLesson } from "../../client/generated/wire";
import { withKey } from "../../client/locker";
import { UserFacingError } from "../../kit/errors";
import { today } from "./today";
import { t } from "./words";

/** What the grown-up may do at every table that a browser opens. */
const LESSON_OPTIONS = { skips: true, whys: true, calls_home: true };

/** A table with today's deck and emotions, which belongs to this browser's key. */
export async function openLesson(lesson: NewLesson): Promise<Created> {
  const { id: deck, emotions } = today();
  // To the server, none at all would mean the usual ones.
  if (emotions.length === 0) throw new UserFacingError(t("set_up.none"));
  const body = { ...lesson, deck, options: { ...lesson.options, ...LESSON_OPTIONS, emotions } };
  return callOnce("POST /api/classroom/tables", (id) => ({ body: { ...body, id } }), withKey());
}
