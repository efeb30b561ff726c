import type { Table } from "../../client/table";

export function nameAt({ seats }: Table<unknown>, seat: number | undefined): string {
  return seats[seat ?? -1]?.name ?? "";
}

/** Whom a tap is sent for. Out of turn it is this device's own seat, which is then told why not. */
export function senderAt({ you }: Table<unknown>, active: number): number {
  return you.seats.includes(active) ? active : (you.seats[0] ?? active);
}
