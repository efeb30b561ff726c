import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { holdsEveryPerson } from "../../client/table";
import { useIsCovered } from "../../kit/covered";
import type { AtTable } from "./context";

/** Set while a race is paused only because a dialog covers it. Clear it to keep the pause. */
export const isAutoPaused = signal(false);

/**
 * Pauses a race against robots while a dialog covers it, and resumes it after. A page that is
 * reloaded or left meanwhile finds an ordinary pause, and a lost line sends the request again.
 */
export function useAutoPause({ live, update, module }: AtTable): void {
  const isCovered = useIsCovered();
  const hasRobots = update.seats.some(({ bot }) => bot);
  const isRacing = update.status === "playing" && module.isRacing?.(update.view);
  const mustPause = isCovered && isRacing && hasRobots && holdsEveryPerson(update);
  // A resume is answered only after its countdown, and a dialog may open or close before then.
  const isAsking = useRef(false);
  const [answers, setAnswers] = useState(0);

  async function ask(type: "pause" | "resume"): Promise<void> {
    isAsking.current = true;
    const refusal = await live.request({ type });
    isAsking.current = false;
    if (refusal) isAutoPaused.value = false;
    else setAnswers((count) => count + 1);
  }

  useEffect(() => {
    if (isAsking.current) return;
    if (mustPause) {
      isAutoPaused.value = true;
      ask("pause");
    } else if (!isCovered && isAutoPaused.value) {
      isAutoPaused.value = false;
      if (update.status === "paused") ask("resume");
    }
  }, [mustPause, isCovered, answers]);

  useEffect(
    () => () => {
      isAutoPaused.value = false;
    },
    [],
  );
}
