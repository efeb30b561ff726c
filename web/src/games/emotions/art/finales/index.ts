import type { JSX } from "preact";
import { Flower, Puppy, Seagull, Sock, Sprinkler } from "./discoveries";
import { Flag, Puddle, Thunder } from "./landing";

export { Arrival } from "./arrival";
export { Party } from "./party";

/** The Emotion cards by their `picture`, each the contents of a 320 by 240 SVG. */
export const FINALES: Record<string, () => JSX.Element> = {
  thunder: Thunder,
  puppy: Puppy,
  flag: Flag,
  sock: Sock,
  flower: Flower,
  puddle: Puddle,
  seagull: Seagull,
  sprinkler: Sprinkler,
};
