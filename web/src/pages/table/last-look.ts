import { useEffect, useState } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import type { GameModule } from "../../games/shared/game";

/** Long enough to see the winning move land. */
const LAST_LOOK_MS = 1300;

/** Whether the result should still wait, because the game has only just been decided. */
export function useLastLook(update: Update, module: GameModule<unknown>): boolean {
  const { outcome, practice, events } = update;
  const [isLooking, setLooking] = useState(Boolean(outcome ?? practice) && events.length > 0);
  useEffect(() => {
    const waitMs = Math.max(LAST_LOOK_MS, module.lastLookMs?.(update) ?? 0);
    const timer = setTimeout(() => setLooking(false), waitMs);
    return () => clearTimeout(timer);
  }, []);
  return isLooking;
}
