import type { SeatOffer } from "../../client/generated/wire";

export function offerOf(offers: SeatOffer[], action: string): SeatOffer | undefined {
  return offers.find((offer) => offer.action === action);
}

export function isOffered(offers: SeatOffer[], action: string): boolean {
  return offerOf(offers, action) !== undefined;
}

export function actionsOf(offers: SeatOffer[], seat: number): string[] {
  return offers.filter((offer) => offer.seat === seat).map(({ action }) => action);
}
