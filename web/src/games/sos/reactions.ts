import type { Sentence, SosView } from "../../client/generated/wire";
import type { Spot } from "../../kit/Token";
import type { Piece } from "./pieces";
import { paramsOf } from "./words";

export interface Reaction {
  kind: "picked" | "stepped" | "greeted" | "startled" | "bumped" | "swallowed";
  /** What it runs into. */
  obstacle?: Spot;
  /** Of a crowd that reacts, only one is heard. */
  isSilent?: boolean;
}

/** By alien. */
export type Reactions = Partial<Record<string, Reaction>>;

/** How the aliens take a move that has been made. A move that scores is cheered instead. */
export function reactionsToMove(events: Sentence[], view: SosView): Reactions {
  if (events.some((event) => paramsOf(event, "scored", "scored_for_free"))) return {};
  const reactions: Reactions = {};
  const react = (kind: Reaction["kind"], spaces: number[]): void => {
    const crowd = Object.entries(view.aliens).filter(([, space]) => spaces.includes(space));
    for (const [place, [alien]] of crowd.entries()) {
      reactions[alien] = { kind, isSilent: kind === "startled" && place > 0 };
    }
  };
  for (const event of events) {
    const step = paramsOf(event, "stepped");
    const comet = paramsOf(event, "moved_comet");
    const hole = paramsOf(event, "moved_hole");
    if (step) {
      react("greeted", [step.space]);
      reactions[step.alien] = { kind: "stepped" };
    }
    if (comet) react("startled", [comet.low, comet.high]);
    if (hole) react("startled", neighboursOf(hole.space, view));
  }
  return reactions;
}

/** How the alien in hand takes being sent where it may not go. */
export function reactionToRefusal(
  alien: Piece,
  to: number,
  pieces: Piece[],
  view: SosView,
): Reaction {
  const from = Number(alien.place);
  if (!neighboursOf(from, view).includes(to)) return { kind: "startled" };
  const obstacle =
    pieces.find(({ spaces }) => spaces.includes(from) && spaces.includes(to)) ??
    pieces.find(({ place }) => place === `${to}`);
  return { kind: obstacle?.kind === "hole" ? "swallowed" : "bumped", obstacle: obstacle?.at };
}

export function neighboursOf(space: number, { board }: SosView): number[] {
  return board.lines
    .filter(({ low, high }) => low === space || high === space)
    .map(({ low, high }) => low + high - space);
}
