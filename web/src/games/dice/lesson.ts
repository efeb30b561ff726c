import type { Table } from "../../kit/game";
import type { Lesson, Tip } from "../../kit/lesson";
import type { DiceGame, DiceView } from "./game";
import { POSITIONS } from "./hand";
import { t } from "./words";

const SCORES = ["took", "turned"];

export function padOf(seat: number): string {
  return `.pad-place[data-seat="${seat}"]`;
}

export function claimButton(seat: number, action: string): string {
  return `${padOf(seat)} .claim:has([data-claim="${action}"])`;
}

/** Guides this device's first seat until it has scored, or a round of Space Race is over. */
export function lessonFor<View extends DiceView>(game: DiceGame<View>): Lesson<View> {
  return {
    tips: (table) => tipsFor(table, game, table.you.seats[0] ?? 0),
    ends: ({ events, you }) =>
      events.some(
        ({ key, params }) =>
          key === "letter" || (SCORES.includes(key) && params.seat === you.seats[0]),
      ),
  };
}

function tipsFor<View extends DiceView>(
  table: Table<View>,
  game: DiceGame<View>,
  seat: number,
): Tip[] {
  const offered = table.offers.filter((offer) => offer.seat === seat).map(({ action }) => action);
  const main = (job: "start" | "flip" | "stride" | "roll"): Tip[] =>
    offered.some((action) => action.startsWith(job))
      ? [{ at: `${padOf(seat)} .main.${job}`, text: t(`tip.${job}`) }]
      : [];
  const claims = game
    .claims(table)
    .filter(({ action }) => offered.includes(action))
    .map(({ action, label }) => ({
      at: claimButton(seat, action),
      text: t(action === "call" ? "tip.call" : "tip.claim", { label }),
    }));
  const cup = table.view.cups[seat];
  const atRest = `${padOf(seat)} .dice-row:not(:has(.in-the-air))`;
  const dice = POSITIONS.map((position) => {
    const isBest = cup?.best.includes(position) ?? false;
    return {
      at: `${atRest} > :nth-child(${position + 1})[aria-pressed="${!isBest}"]`,
      text: t(isBest ? "tip.keep" : "tip.let_go", { face: cup?.dice[position] ?? 0 }),
    };
  });
  const rolling = main("roll").length > 0 ? [...dice, ...main("roll")] : [];
  return [...main("start"), ...main("flip"), ...main("stride"), ...claims, ...rolling];
}
