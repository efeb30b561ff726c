import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SosView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Art } from "../../kit/Art";
import { isDoubleTap } from "../../kit/gestures";
import { shake } from "../../kit/motion";
import { Token } from "../../kit/Token";
import { listOf } from "../../kit/words";
import { useUntilNextMove } from "../shared/moves";
import { isOffered } from "../shared/offers";
import { Hazard, type HazardProps } from "./art/hazards";
import { Deck } from "./Deck";
import { type Geometry, layOut } from "./geometry";
import { Passenger } from "./Passenger";
import { type Piece, piecesOf } from "./pieces";
import { neighboursOf, type Reactions, reactionsToMove, reactionToRefusal } from "./reactions";
import { Ship } from "./Ship";
import { scoresOf, winnerOf } from "./scores";
import { Target } from "./Target";
import { type Intent, tapPiece, tapPlace } from "./taps";
import { t } from "./words";
import "./board.css";

interface BoardProps {
  table: Table<SosView>;
  /** Whose pair of aliens to mark. */
  seat: number;
  /** The aliens that are cheering. */
  cheering: string;
  /** The name of the piece that has been picked up. */
  held: string | null;
  hinted?: string;
  onIntent(intent: Intent): void;
}

export function Board(props: BoardProps): JSX.Element {
  const { table, seat, cheering, held, hinted, onIntent } = props;
  const { view, offers } = table;
  const geometry = useMemo(() => layOut(view.board), [JSON.stringify(view.board)]);
  const pieces = piecesOf(view, geometry, view.hands[seat]?.card ?? "");
  const inHand = pieces.find((piece) => piece.name === held);
  const moves = offers.filter((offer) => offer.piece === held);

  const ship = useMemo(
    () => <Ship table={table} geometry={geometry} />,
    [geometry, JSON.stringify([scoresOf(view), winnerOf(table), table.seats])],
  );
  const description = useMemo(() => <Description {...{ view, geometry }} />, [geometry]);

  const toMove = useMemo(() => reactionsToMove(table.events, view), [table.seq]);
  const [toTap, reactToTap] = useUntilNextMove<Reactions | null>(table, null);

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

  const isRefused = (intent: Intent): intent is { action: string } =>
    "action" in intent && !isOffered(offers, intent.action);

  function carryOut(intent: Intent): void {
    const picked = "hold" in intent && pieces.find(({ name }) => name === intent.hold);
    if (picked) reactToTap({ [picked.key]: { kind: "picked" } });
    if (inHand?.alien && isRefused(intent) && intent.action.startsWith(inHand.name)) {
      const to = Number(intent.action.slice(inHand.name.length));
      reactToTap({ [inHand.key]: reactionToRefusal(inHand, to, pieces, view) });
    }
    onIntent(intent);
  }

  function onTapPiece(piece: Piece): void {
    if (piece === inHand && isDoubleTap()) return;
    const intent = tapPiece(piece, inHand, offers, view.board.lines);
    if (isRefused(intent)) shakeAll(`[data-piece="${piece.name}"]`);
    carryOut(intent);
  }

  function onTapPlace(place: string): void {
    const last = pieces.find((piece) => piece.key === lastHeld.current);
    const intent = tapPlace(place, inHand, last, offers);
    // A tap that came to nothing makes what can be picked up wave.
    if (!inHand && "hold" in intent) shakeAll("[data-live]");
    carryOut(intent);
  }

  const onlyHazards = offers.length > 0 && view.rolled && view.steps_left === 0;
  return (
    <section class="board-area" dir="ltr" aria-label={t("board")}>
      <div ref={board} class={`sos-board ${onlyHazards ? "beckons" : ""}`}>
        {ship}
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
            seat={piece.isWanted ? seat : undefined}
            rank={rank(piece)}
            pressed={piece === inHand}
            onTap={() => onTapPiece(piece)}
          >
            {piece.kind === "alien" ? (
              <Passenger
                piece={piece}
                isHeld={piece === inHand}
                cheers={cheering.includes(piece.key)}
                reaction={(toTap ?? toMove)[piece.key]}
              />
            ) : (
              <HazardFigure kind={piece.kind} degrees={piece.degrees} />
            )}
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
      {description}
    </section>
  );
}

function HazardFigure({ kind, degrees }: HazardProps): JSX.Element {
  return useMemo(
    () => (
      <span class="sos-figure">
        <Art>
          <Hazard kind={kind} degrees={degrees} />
        </Art>
      </span>
    ),
    [kind, degrees],
  );
}

/** The deck's shape, for a screen reader. */
function Description({ view, geometry }: { view: SosView; geometry: Geometry }): JSX.Element {
  return (
    <ul class="unseen">
      {geometry.spaces.map(({ number: space }) => (
        <li key={space}>
          {t("board.lines", { space, neighbours: listOf(neighboursOf(space, view), "unit") })}
        </li>
      ))}
    </ul>
  );
}
