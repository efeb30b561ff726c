import { createContext } from "preact";

export const FEELINGS = [
  "happy",
  "sad",
  "angry",
  "scared",
  "surprised",
  "disgusted",
  "proud",
  "embarrassed",
] as const;
export type Feeling = (typeof FEELINGS)[number];

/** Faces for the emotions that teachers add. */
export const MORE_FACES = [
  "calm",
  "tired",
  "excited",
  "worried",
  "jealous",
  "lonely",
  "confused",
  "loved",
  "bored",
  "shy",
  "plain",
] as const;
export type FaceName = Feeling | (typeof MORE_FACES)[number];

export type Expression = FaceName | "laughing" | "amused" | "wincing" | "mischievous" | "asleep";

/** What the hero of a scene shows. Null leaves the face blank. */
export const FeelingContext = createContext<Feeling | null>(null);
