import { useEffect, useState } from "preact/hooks";
import type { SosView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { useChange } from "../../kit/motion";
import { paramsOf } from "./words";

const CHEER_MS = 1100;

export interface Cheer {
  seat: number;
  card: string;
}

/** The card that has just scored. Scores that chain are cheered one after another. */
export function useCheer(table: Table<SosView>): Cheer | undefined {
  const [queue, setQueue] = useState<Cheer[]>([]);
  useChange(table.seq, () => {
    const cheers = table.events
      .flatMap((event) => paramsOf(event, "scored", "scored_for_free") ?? [])
      .map(({ seat, first, second }) => ({ seat, card: first + second }));
    // Play has gone on, so whoever moves next must see their real card and not an old cheer.
    if (!document.hidden) setQueue(cheers);
  });
  useEffect(() => {
    if (queue.length === 0) return;
    const timer = setTimeout(() => setQueue(queue.slice(1)), CHEER_MS);
    return () => clearTimeout(timer);
  }, [queue]);
  return queue[0];
}
