import type { SosView } from "../../client/generated/wire";
import type { Table } from "../../client/table";

export function scoresOf({ hands }: SosView): number[] {
  return hands.map(({ scored }) => scored.length);
}

/** The seat that has made the ship whole. In a puzzle, one card does that. */
export function winnerOf({ outcome, practice, you }: Table<SosView>): number | undefined {
  return practice?.puzzle && practice.is_solved ? you.seats[0] : outcome?.winners[0];
}
