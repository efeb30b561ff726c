import type { MarsMessages, MarsView, Sentence } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";

const REASONS = ["reached_ship", "out_of_air", "out_of_time"] as const;

/** "ended" is for a table that was closed before the game was decided. */
export type Reason = (typeof REASONS)[number] | "ended";

interface Feat {
  kind: "won" | "artifacts" | "ship" | "places" | "landed";
  count: number;
}

export function reasonOf({ outcome }: Table<MarsView>): Reason {
  return REASONS.find((reason) => reason === outcome?.reason) ?? "ended";
}

/** The best thing that is true of the expedition. */
export function featOf(table: Table<MarsView>, story: Sentence[]): Feat {
  const { artifacts } = table.view;
  if (reasonOf(table) === "reached_ship") return { kind: "won", count: artifacts };
  if (artifacts > 0) return { kind: "artifacts", count: artifacts };
  if (story.some(({ key }) => key === "found_ship")) return { kind: "ship", count: 1 };
  // After a storm a place can be found again, and so can the one where the explorer landed.
  const visits = story.filter(({ key }) => key === "landed" || key === "found_tile");
  const places = new Set(visits.map(({ params }) => (params as MarsMessages["found_tile"]).id));
  return places.size > 1
    ? { kind: "places", count: places.size - 1 }
    : { kind: "landed", count: 1 };
}
