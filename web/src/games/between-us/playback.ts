import { useEffect, useMemo } from "preact/hooks";
import type { BetweenUsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { isStill } from "../../kit/motion";
import { useUntilNextMove } from "../shared/moves";
import { durationMs, type Moment, momentsOf } from "./journey";
import { playSoundsOf } from "./sounds";

export interface Playback {
  /** Undefined once the latest move has been shown. */
  moment?: Moment;
  /** How things stood before that move, until it has been shown. */
  before?: BetweenUsView;
  skip(): void;
}

/** Shows the latest move, moment by moment. With reduced motion it is only heard. */
export function usePlayback(table: Table<BetweenUsView>, isSilent = false): Playback {
  const moments = useMemo(() => momentsOf(table.view, table.events), [table.seq]);
  const [place, setPlace] = useUntilNextMove(table, 0);
  const isOver = place >= moments.length;
  useEffect(() => {
    if (isOver) return;
    const reach = (next: number): void => {
      const moment = moments[next];
      if (moment && !isSilent) playSoundsOf(moment);
      if (!moment || !isStill()) setPlace(next);
    };
    const timers = Array.from({ length: moments.length + 1 }, (_, next) =>
      setTimeout(reach, durationMs(moments.slice(0, next)), next),
    );
    return () => timers.forEach(clearTimeout);
  }, [moments, isOver]);
  const moment = isStill() ? undefined : moments[place];
  return { moment, before: moment && moments[0]?.view, skip: () => setPlace(moments.length) };
}
