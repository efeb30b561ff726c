import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import { lastGameStage, setLastGameStage } from "../../client/players/last-game";
import { isFinished, isFirstGame } from "../../client/table";
import { notify } from "../../kit/Notices";
import { t } from "./words";

/** Says that this is the last game, so that its end is no surprise. That end closes the evening. */
export function useLastGameNotice(update: Update): void {
  const isLast = lastGameStage() === "announced" && !isFirstGame(update);
  const hasJustEnded = isFinished(update) && update.events.length > 0;
  // Before the result is read aloud, since that says which button to tap.
  useLayoutEffect(() => {
    if (isLast && hasJustEnded) setLastGameStage("over");
  }, [isLast, hasJustEnded]);
  useEffect(() => {
    if (isLast && !isFinished(update)) notify(t("last_game"), "turn");
  }, [isLast]);
}
