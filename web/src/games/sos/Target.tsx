import type { JSX } from "preact";
import type { SeatOffer } from "../../client/generated/wire";
import { say } from "../../client/wording";
import { Art } from "../../kit/Art";
import { Token } from "../../kit/Token";
import { Footprint } from "./art/footprint";
import type { Geometry } from "./geometry";
import type { Piece } from "./pieces";
import { alienName, t } from "./words";

interface TargetProps {
  offer: SeatOffer;
  geometry: Geometry;
  pieces: Piece[];
  isHinted: boolean;
  onTap(): void;
}

/** Somewhere that the piece in hand may go. */
export function Target({
  offer,
  geometry,
  pieces,
  isHinted,
  onTap,
}: TargetProps): JSX.Element | null {
  const line = geometry.lines.find(({ name }) => name === offer.target);
  const at = line?.anchor ?? geometry.spaces[Number(offer.target) - 1]?.centre;
  if (!at || !offer.target) return null;
  const host = pieces.find((piece) => piece.alien && piece.place === offer.target);
  return (
    <Token
      at={at}
      size={(line ? 6 : 14) * geometry.scale}
      label={
        host ? t("target.with", { label: say(offer), name: alienName(host.alien) }) : say(offer)
      }
      target={offer.target}
      class={`sos-target ${line ? "on-line" : "on-space"}`}
      rank={isHinted ? 3 : host?.isWanted ? 2 : 1}
      onTap={onTap}
    >
      {!line && !host && offer.key === "offer.step" && (
        <Art>
          <Footprint />
        </Art>
      )}
    </Token>
  );
}
