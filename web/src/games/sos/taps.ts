import type { SeatOffer, SosLine } from "../../client/generated/wire";
import { isOffered } from "../shared/offers";
import type { Piece } from "./pieces";

/** What a tap comes to: picking a piece up, putting it down, or an action for the table to judge. */
export type Intent = { hold: string | null } | { action: string };

/** What the player means by tapping `piece`, perhaps with another piece held. */
export function tapPiece(
  piece: Piece,
  held: Piece | undefined,
  offers: SeatOffer[],
  lines: SosLine[],
): Intent {
  if (piece === held) return { hold: null };
  const canMove = offers.some((offer) => offer.piece === piece.name);
  const place = held && placeMeant(piece, held, lines);
  if (held && place) {
    const action = `${held.name} ${place}`;
    const isLegal = isOffered(offers, action);
    // A child who taps the other alien on the card wants to go there, and should hear why not.
    if (isLegal || !canMove || (piece.isWanted && held.isWanted)) return { action };
  }
  // A piece alone is never legal. The table's refusal says why it cannot move.
  return canMove ? { hold: piece.name } : { action: piece.name };
}

/** With nothing held, a tap beside the piece that moved last is its second step. */
export function tapPlace(
  place: string,
  held: Piece | undefined,
  last: Piece | undefined,
  offers: SeatOffer[],
): Intent {
  if (held) return held.place === place ? { hold: null } : { action: `${held.name} ${place}` };
  const onward = offers.find((offer) => offer.piece === last?.name && offer.target === place);
  return onward ? { action: onward.action } : { hold: null };
}

/** Where `held` would be going, if the tap on `piece` was aimed at a place. */
function placeMeant(piece: Piece, held: Piece, lines: SosLine[]): string | undefined {
  if (held.kind === "comet") return undefined;
  const [from] = held.spaces;
  if (held.kind === "hole") return piece.kind === "alien" ? piece.place : undefined;
  if (piece.kind === "comet") {
    const beyond = piece.spaces.filter((space) => space !== from);
    return beyond.length === 1 ? `${beyond[0]}` : undefined;
  }
  const [to] = piece.spaces;
  const areNeighbours = lines.some(
    ({ low, high }) => (low === from && high === to) || (low === to && high === from),
  );
  return areNeighbours ? piece.place : undefined;
}
