import type { Tally } from "../../../client/generated/wire";

export const RESULTS = ["alone", "with_clue", "accepted", "shown"] as const;

export type Counts = Pick<Tally, (typeof RESULTS)[number]>;

export function totalOf(counts: Counts): number {
  return RESULTS.reduce((total, result) => total + counts[result], 0);
}

export function sumOf(tallies: Counts[]): Counts {
  const sum = { alone: 0, with_clue: 0, accepted: 0, shown: 0 };
  for (const tally of tallies) for (const result of RESULTS) sum[result] += tally[result];
  return sum;
}

export function byEmotion(tallies: Tally[]): Tally[] {
  return [...new Set(tallies.map(({ emotion }) => emotion))].map((emotion) => ({
    emotion,
    ...sumOf(tallies.filter((tally) => tally.emotion === emotion)),
  }));
}
