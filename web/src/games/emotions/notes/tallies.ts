import type { GameNotes, Tally } from "../../../client/generated/wire";

export const RESULTS = ["alone", "with_clue", "accepted", "shown"] as const;

export type Counts = Pick<Tally, (typeof RESULTS)[number]>;

export interface ChildHistory {
  name: string;
  games: { started_ms: number; code: string; tallies: Tally[] }[];
}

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

/** By the server's `nickname`, so that what is shown as one child is deleted as one. */
export function byChild(games: GameNotes[]): ChildHistory[] {
  const children = new Map<string, ChildHistory>();
  for (const { code, started_ms, children: seated } of games) {
    for (const { name, nickname, tallies } of seated) {
      const earlier = children.get(nickname)?.games ?? [];
      children.set(nickname, { name, games: [...earlier, { code, started_ms, tallies }] });
    }
  }
  return [...children.values()].sort((a, b) => a.name.localeCompare(b.name));
}
