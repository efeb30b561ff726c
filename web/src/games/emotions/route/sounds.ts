import { useEffect } from "preact/hooks";
import type { EmotionsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { isStill } from "../../../kit/motion";
import { chirp, play } from "../../../kit/sound";
import { pilotOf } from "../crew";
import type { Step } from "./flight";

/** The count climbs a major scale, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9];
/** After the chime that begins a turn. */
const HELLO_SECONDS = 0.4;

/** A pilot says hello when the turn comes, and a flight has a note for each square counted. */
export function useSkySounds(table: Table<EmotionsView>, steps: Step[]): void {
  useEffect(() => {
    const pilot = pilotOf(table).avatar;
    if (pilot && table.events.some(({ key }) => key === "turn"))
      chirp(pilot, "hello", HELLO_SECONDS);
    if (isStill()) return;
    // Timers, since a flight that is cut short must fall silent.
    const timers = steps.flatMap(({ kind, startMs, endMs }, index) => {
      if (kind === "rolled") return setTimeout(() => play("count", 0, SCALE[index]), endMs);
      if (kind === steps[index - 1]?.kind) return [];
      return setTimeout(() => play(kind === "swallowed" ? "wind" : "whoosh"), startMs);
    });
    return () => timers.forEach(clearTimeout);
  }, [table.seq]);
}
