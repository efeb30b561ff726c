import { useEffect, useState } from "preact/hooks";
import type { Update } from "../../client/generated/wire";

/** Long enough to see the winning move land. */
const LAST_LOOK_MS = 1300;

/** Whether the result should still wait, because the game has only just been decided. */
export function useLastLook({ outcome, practice, events }: Update): boolean {
  const [isLooking, setLooking] = useState(Boolean(outcome ?? practice) && events.length > 0);
  useEffect(() => {
    const timer = setTimeout(() => setLooking(false), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, []);
  return isLooking;
}
