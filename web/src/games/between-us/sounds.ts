import { chirp, type Mood, play, type Sound } from "../../kit/sound";
import type { Kind, Moment } from "./journey";
import { otherSide, travellerOf } from "./sides";

const EFFECTS: Partial<Record<Kind, Sound>> = {
  roll: "roll",
  double: "twinkle",
  fly_back: "whoosh",
  oops: "no",
  sorry: "no",
  slip: "step",
  wind_up: "wind",
  push: "step",
  give: "coin",
  home: "win",
};

const CRIES: Partial<Record<Kind, Mood>> = {
  double: "happy",
  too_far: "surprised",
  oops: "surprised",
  sorry: "sad",
  wind_up: "surprised",
  home: "happy",
};

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
/** The share of a hop that is spent in the air. */
const AIRBORNE = 0.8;

/** Each hop lands a note higher than the last, so that a walk can be counted by ear. */
function semitonesOf(hop: number): number {
  const octave = Math.floor(hop / MAJOR_SCALE.length);
  return 12 * octave + (MAJOR_SCALE[hop % MAJOR_SCALE.length] ?? 0) - 5;
}

export function playSoundsOf({ kind, view, mover, count, lastsMs, event }: Moment): void {
  const { side } = travellerOf(view, mover);
  const [effect, cry] = [EFFECTS[kind], CRIES[kind]];
  if (effect) play(effect);
  if (cry) chirp(side, cry, 0.15);
  if (count && (kind === "hop" || kind === "fly_back")) {
    play("count", (AIRBORNE * lastsMs) / 1000, semitonesOf(count.done - 1));
  }
  if (kind === "rest" && event.key.startsWith("gave")) chirp(otherSide(side), "surprised");
}
