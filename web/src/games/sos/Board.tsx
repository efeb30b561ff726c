import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SeatOffer, SosView } from "../../client/generated/wire";
import { say } from "../../client/wording";
import { Art } from "../../kit/Art";
import { isDoubleTap } from "../../kit/gestures";
import { shake } from "../../kit/motion";
import { Star } from "../../kit/Stars";
import { Token } from "../../kit/Token";
import { listOf } from "../../kit/words";
import { Alien } from "./art/aliens";
import { Footprint } from "./art/footprint";
import { Hazard } from "./art/hazards";
import { Deck } from "./Deck";
import { type Geometry, layOut } from "./geometry";
import { type Piece, piecesOf } from "./pieces";
import { type Intent, tapPiece, tapPlace } from "./taps";
import { alienName, t } from "./words";
import "./board.css";

interface BoardProps {
  view: SosView;
  offers: SeatOffer[];
  /** The pair of aliens to mark. */
  card: string;
  /** The aliens that are cheering. */
  cheering: string;
  /** The name of the piece that has been picked up. */
  held: string | null;
  hinted?: string;
  onIntent(intent: Intent): void;
}

export function Board(props: BoardProps): JSX.Element {
  const { view, offers, card, cheering, held, hinted, onIntent } = props;
  const geometry = useMemo(() => layOut(view.board), [JSON.stringify(view.board)]);
  const pieces = piecesOf(view, geometry, card);
  const inHand = pieces.find((piece) => piece.name === held);
  const moves = offers.filter((offer) => offer.piece === held);

  // The keyboard comes back to the piece that it last had, since a second step is often for it.
  const lastHeld = useRef<string | undefined>(undefined);
  if (inHand || !view.rolled) lastHeld.current = inHand?.key;
  const rank = (piece: Piece): number | null => {
    if (inHand || !offers.some((offer) => offer.piece === piece.name)) return null;
    if (piece.key === lastHeld.current) return 3;
    return piece.isWanted ? 2 : 1;
  };

  const board = useRef<HTMLDivElement>(null);
  const shakeAll = (selector: string): void =>
    board.current?.querySelectorAll(selector).forEach(shake);

  function onTapPiece(piece: Piece): void {
    if (piece === inHand && isDoubleTap()) return;
    const intent = tapPiece(piece, inHand, offers, view.board.lines);
    if ("action" in intent && !offers.some(({ action }) => action === intent.action)) {
      shakeAll(`[data-piece="${piece.name}"]`);
    }
    onIntent(intent);
  }

  function onTapPlace(place: string): void {
    const last = pieces.find((piece) => piece.key === lastHeld.current);
    const intent = tapPlace(place, inHand, last, offers);
    // A tap that came to nothing makes what can be picked up wave.
    if (!inHand && "hold" in intent) shakeAll("[data-live]");
    onIntent(intent);
  }

  const onlyHazards = offers.length > 0 && view.rolled && view.steps_left === 0;
  return (
    <section class="board-area" aria-label={t("board")}>
      <div ref={board} class={`sos-board ${onlyHazards ? "beckons" : ""}`}>
        <Deck
          geometry={geometry}
          targets={new Set(moves.flatMap((offer) => offer.target ?? []))}
          blocked={view.comets}
          tapsLines={inHand?.kind === "comet"}
          onTap={onTapPlace}
        />
        {pieces.map((piece) => (
          <Token
            key={piece.key}
            at={piece.at}
            size={piece.size}
            label={piece.label}
            piece={piece.name}
            class={`sos-${piece.kind} ${piece.isWanted ? "wanted" : ""}`}
            rank={rank(piece)}
            pressed={piece === inHand}
            onTap={() => onTapPiece(piece)}
          >
            <Figure piece={piece} cheers={cheering.includes(piece.key)} />
          </Token>
        ))}
        {moves.map((offer) => (
          <Target
            key={offer.action}
            {...{ offer, geometry, pieces }}
            isHinted={offer.action === hinted}
            onTap={() => onIntent({ action: offer.action })}
          />
        ))}
      </div>
      <Description geometry={geometry} />
    </section>
  );
}

function Figure({ piece, cheers }: { piece: Piece; cheers: boolean }): JSX.Element {
  if (piece.kind !== "alien") {
    return (
      <Art>
        <Hazard kind={piece.kind} degrees={piece.degrees} />
      </Art>
    );
  }
  return (
    <>
      <Art class={cheers ? "cheers" : ""}>
        <Alien id={piece.key} mood={cheers ? "happy" : "calm"} />
      </Art>
      {piece.isWanted && !cheers && <Star />}
      {cheers && <span class="sos-burst" />}
    </>
  );
}

interface TargetProps {
  offer: SeatOffer;
  geometry: Geometry;
  pieces: Piece[];
  isHinted: boolean;
  onTap(): void;
}

function Target({ offer, geometry, pieces, isHinted, onTap }: TargetProps): JSX.Element | null {
  const line = geometry.lines.find(({ name }) => name === offer.target);
  const at = line?.anchor ?? geometry.spaces[Number(offer.target) - 1]?.centre;
  if (!at || !offer.target) return null;
  const host = pieces.find((piece) => piece.alien && piece.place === offer.target);
  return (
    <Token
      at={at}
      size={line ? 6.4 : 16}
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

/** The deck's shape, for a screen reader. */
function Description({ geometry }: { geometry: Geometry }): JSX.Element {
  return (
    <ul class="unseen">
      {geometry.spaces.map(({ number: space }) => {
        const neighbours = geometry.lines
          .filter(({ low, high }) => low === space || high === space)
          .map(({ low, high }) => low + high - space);
        return (
          <li key={space}>{t("board.lines", { space, neighbours: listOf(neighbours, "unit") })}</li>
        );
      })}
    </ul>
  );
}
