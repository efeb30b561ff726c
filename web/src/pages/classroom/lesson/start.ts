import { call } from "../../../client/connection";
import { enterTable } from "../../../client/enter-table";
import type { Child, LessonPlan } from "../../../client/generated/wire";
import { withKey } from "../../../client/locker";
import { openLesson } from "../../../games/emotions/open-lesson";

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
  // The plan on show may be that of before the last tap.
  const { route } = await planFor(children, minutes);
  const ids = children.map(({ id }) => id);
  enterTable(await openLesson({ children: ids, options: { ...variants, route } }));
}
