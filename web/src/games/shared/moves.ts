import { useState } from "preact/hooks";

/** State that belongs to one position, such as a piece in the hand. The next move resets it. */
export function useUntilNextMove<T>(table: { seq: number }, usual: T): [T, (value: T) => void] {
  const [kept, keep] = useState({ seq: table.seq, value: usual });
  return [kept.seq === table.seq ? kept.value : usual, (value) => keep({ seq: table.seq, value })];
}
