import type { BetweenUsView, SeatOffer } from "../../client/generated/wire";
import type { Kind, Moment } from "./journey";
import { travellerOf } from "./sides";
import { paramsOf } from "./words";

const BEFORE_A_WALK: Kind[] = ["roll", "double", "set_off"];

/** A number on a block: how many hops away it is. */
export interface Mark {
  position: number;
  hops: number;
  state: "ahead" | "counted" | "over";
}

/** The blocks up to the goal, once a roll could reach it, and those of a walk as it is counted. */
export function marksOf(view: BetweenUsView, moment?: Moment): Mark[] {
  const count = moment?.count;
  if (moment && !count && !BEFORE_A_WALK.includes(moment.kind)) return [];
  const traveller = travellerOf(view, view.active);
  const { start, needed } = count ?? { start: traveller.position, needed: traveller.needed };
  const marks = new Map<number, Mark>();
  if (needed <= 2 * Math.max(...view.faces)) {
    for (let hops = 1; hops <= needed; hops += 1) {
      marks.set(start + hops, { position: start + hops, hops, state: "ahead" });
    }
  }
  for (const [before, position] of count?.stops.slice(0, count.done).entries() ?? []) {
    marks.set(position, {
      position,
      hops: before + 1,
      state: before < needed ? "counted" : "over",
    });
  }
  return [...marks.values()];
}

export interface Landing {
  offer: SeatOffer;
  steps: number;
  end: number;
  block: string;
}

/** Where a Shwuuu's double may take it. Of several walks that end alike, it is the shortest. */
export function landingsOf(offers: SeatOffer[]): Landing[] {
  const walks = offers.flatMap((offer) => {
    const walk = paramsOf(offer, "offer.advance");
    return walk ? { offer, ...walk } : [];
  });
  return walks.filter((walk) => walks.find(({ end }) => end === walk.end) === walk);
}
