import type { MarsView, Sentence } from "../../../client/generated/wire";
import type { Mood } from "../../../kit/sound";
import type { PoseName } from "../art/Figure";
import { isLow } from "../supplies";

interface Reaction {
  pose: PoseName;
  mood?: Mood;
}

/** Of several events, the one that is listed first here counts. */
const REACTIONS: [keys: RegExp, reaction: Reaction][] = [
  [/^ending\.reached_ship/, { pose: "cheer", mood: "happy" }],
  [/^ending\./, { pose: "sitAndWave", mood: "sad" }],
  [/^(found_ship|found_item|took|gained_air)$/, { pose: "cheer", mood: "happy" }],
  [/^(storm|tiles_|retreated)/, { pose: "startled", mood: "surprised" }],
  [/^(lost_|discarded|stuck)/, { pose: "startled", mood: "sad" }],
];

/** How the explorer stands after these events, and what sound they make. */
export function reactionTo(events: Sentence[], view: MarsView): Reaction {
  const found = REACTIONS.find(([keys]) => events.some(({ key }) => keys.test(key)));
  if (found) return found[1];
  if (view.phase === "turning" || view.phase === "placing") return { pose: "ponder" };
  return { pose: isLow(view.air) ? "shiver" : "stand" };
}
