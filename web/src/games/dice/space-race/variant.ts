import type { SpaceRaceView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";

export type Race = Table<SpaceRaceView>;

export function isSilent({ options }: Race): boolean {
  return options.variant === "silent";
}

/** How many strides on the screen lie between a call and a grab. */
export function stridesToRun({ options }: Race): number {
  return options.variant === "dash" ? Number(options.strides) : 0;
}

export function stridesTaken(table: Race, seat: number): number {
  const { caller, strides_left: left } = table.view;
  return caller === null ? 0 : stridesToRun(table) - (left[seat] ?? 0);
}
