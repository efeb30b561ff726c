import type { Instrument } from "./instruments";

/** A loop of music. Parts of different lengths drift apart, which keeps a short tune fresh. */
export interface Tune {
  /** A beat has two steps. */
  beatsPerMinute: number;
  parts: Part[];
}

export interface Part {
  instrument: Instrument;
  gain: number;
  /** A word for each step: a note, a chord such as "C4+E4", or "." for none. Bars end in "|". */
  steps: string;
}

export function stepsOf({ steps }: Part): string[][] {
  return steps
    .split(/[\s|]+/)
    .filter(Boolean)
    .map((step) => (step === "." ? [] : step.split("+")));
}
