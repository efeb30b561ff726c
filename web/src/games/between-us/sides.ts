import type { BetweenUsView, Track, Traveller } from "../../client/generated/wire";
import { leadersOf } from "../shared/leaders";

export type Side = Traveller["side"];

export const SIDES = ["shwuuu", "gloop"] as const;

export function bySide<T>(make: (side: Side) => T): Record<Side, T> {
  return { shwuuu: make("shwuuu"), gloop: make("gloop") };
}

export function otherSide(side: Side): Side {
  return side === "shwuuu" ? "gloop" : "shwuuu";
}

export function branchOf(side: Side, track: Track): string {
  return side === "shwuuu" ? track.left : track.right;
}

/** A side's symbols by position, from the start to its goal. */
export function symbolsOf(side: Side, track: Track): string {
  return `.${track.trunk}${branchOf(side, track)}`;
}

const NOBODY: Traveller = { side: "shwuuu", place: 0, position: 0, needed: 1, order_rolls: [] };

export function travellerOf(view: BetweenUsView, seat: number): Traveller {
  return view.travellers[seat] ?? NOBODY;
}

/** From 0 to 1, on the scale of the longest path, so that nearer home always looks further on. */
export function progressOf({ needed }: Traveller, { travellers }: BetweenUsView): number {
  return 1 - needed / Math.max(...travellers.map((one) => one.position + one.needed));
}

/** Those who need the fewest hops, once they have set off. */
export function leadersIn({ travellers }: BetweenUsView): number[] {
  const nearest = leadersOf(travellers.map(({ needed }) => -needed));
  return nearest.filter((seat) => travellers[seat]?.position);
}

export function seatsOn(side: Side, { travellers }: BetweenUsView): number[] {
  return travellers.flatMap((traveller, seat) => (traveller.side === side ? seat : []));
}
