import { call, callOnce } from "../../../client/connection";
import { enterTable } from "../../../client/enter-table";
import type { Child, LessonPlan } from "../../../client/generated/wire";
import { withKey } from "../../../client/locker";
import { LESSON_OPTIONS } from "../../../games/emotions/lesson-options";
import { today } from "../../../games/emotions/today";
import { t as gameWords } from "../../../games/emotions/words";
import { UserFacingError } from "../../../kit/errors";

export function planFor(children: Child[], minutes: number): Promise<LessonPlan> {
  const body = { children: children.length, minutes };
  return call("POST /api/classroom/plan", { body }, withKey());
}

/** Opens a table with today's deck and emotions, and goes to it. */
export async function startLesson(
  children: Child[],
  minutes: number,
  variants: object,
): Promise<void> {
  const { id: deck, emotions } = today();
  if (emotions.length === 0) throw new UserFacingError(gameWords("set_up.none"));
  // The plan on show may be that of before the last tap.
  const { route } = await planFor(children, minutes);
  const lesson = {
    children: children.map(({ id }) => id),
    deck,
    options: { ...variants, ...LESSON_OPTIONS, emotions, route },
  };
  const created = await callOnce(
    "POST /api/classroom/tables",
    (id) => ({ body: { ...lesson, id } }),
    withKey(),
  );
  enterTable(created);
}
