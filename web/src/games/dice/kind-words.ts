import type {
  FlipOutView,
  RocketRollView,
  SpaceRaceView,
  StarCountView,
} from "../../client/generated/wire";
import { seatOf } from "../../client/params";
import type { EndingProps } from "../shared/game";
import type { DiceView } from "./game";
import { starsLit } from "./star-count/stars-lit";
import { t } from "./words";

const ROUND_OPENERS = ["started", "flipped"];

/** How many events with this key were the seat's, or 0 if a long story has lost its beginning. */
export function timesIn(
  { table, story }: EndingProps<DiceView>,
  key: string,
  seat: number,
): number {
  const rounds = story.filter((event) => ROUND_OPENERS.includes(event.key)).length;
  if (rounds < table.view.round) return 0;
  return story.filter((event) => event.key === key && seatOf(event) === seat).length;
}

export function hasWon({ table }: EndingProps<unknown>, seat: number): boolean {
  return table.outcome?.winners.includes(seat) ?? false;
}

/** For a seat with no score. */
function effortWord(ending: EndingProps<DiceView>, seat: number): string {
  return t("word.throws", { count: timesIn(ending, "threw", seat) });
}

export function spaceRaceWord(ending: EndingProps<SpaceRaceView>, seat: number): string {
  const { word, letters } = ending.table.view;
  const stars = word.length - (letters[seat] ?? 0);
  const grabs = timesIn(ending, "grabbed", seat);
  // With the grabs beside the stars, the winner's figure is not the smallest in the list.
  if (stars > 0 && grabs > 0) return t("word.grabs_and_stars", { grabs, stars });
  if (stars > 0) return t("word.stars_kept", { count: stars });
  if (grabs > 0) return t("word.grabs", { count: grabs });
  const calls = timesIn(ending, "called", seat);
  return calls > 0 ? t("word.calls", { count: calls }) : effortWord(ending, seat);
}

export function starCountWord(ending: EndingProps<StarCountView>, seat: number): string {
  const { view } = ending.table;
  const isOneRound = view.wins_needed === 1;
  const rounds = view.wins[seat];
  if (rounds) return isOneRound ? t("word.all_six") : t("word.rounds", { count: rounds });
  const count = starsLit(view, seat);
  if (count === 0) return effortWord(ending, seat);
  return t(isOneRound ? "word.stars_lit" : "word.stars_lit_last", { count });
}

export function rocketRollWord(ending: EndingProps<RocketRollView>, seat: number): string {
  const count = ending.table.view.taken[seat]?.length;
  if (!count) return effortWord(ending, seat);
  return t(hasWon(ending, seat) ? "word.highest" : "word.climbed", { count });
}

export function flipOutWord(ending: EndingProps<FlipOutView>, seat: number): string {
  const count = ending.table.view.taken[seat]?.length;
  if (!count) return effortWord(ending, seat);
  return t(hasWon(ending, seat) ? "word.tallest" : "word.quickest", { count });
}
