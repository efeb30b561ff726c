import { seatOf } from "../../client/params";
import type { Table } from "../../client/table";
import { actionsOf } from "../shared/offers";
import type { Tip, Tutorial } from "../shared/tutorial";
import type { Claim, DiceGame, DiceView } from "./game";
import { isFourOfAKind, POSITIONS } from "./hand";
import { t } from "./words";

const SCORES = ["took", "turned"];

export function padOf(seat: number): string {
  return `.pad-place[data-seat="${seat}"]`;
}

export function claimButton(seat: number, action: string): string {
  return `${padOf(seat)} .claim:has([data-claim="${action}"])`;
}

/** Guides this device's first seat until it has scored, or a round of Space Race is over. */
export function tutorialFor<View extends DiceView>(game: DiceGame<View>): Tutorial<View> {
  return {
    tips: (table) => tipsFor(table, game),
    ends: ({ events, you }) =>
      events.some(
        (event) =>
          event.key === "letter" || (SCORES.includes(event.key) && seatOf(event) === you.seats[0]),
      ),
    followUp: {
      tips: (table) =>
        claimTips(
          table,
          game.claims.filter(({ action }) => action === "done"),
        ),
      ends: ({ events }) => events.some(({ key }) => key === "done"),
    },
  };
}

function learnerAt({ you, offers }: Table<unknown>): { seat: number; offered: string[] } {
  const seat = you.seats[0] ?? 0;
  return { seat, offered: actionsOf(offers, seat) };
}

function claimTips(table: Table<unknown>, claims: Claim[]): Tip[] {
  const { seat, offered } = learnerAt(table);
  return claims
    .filter(({ action }) => offered.includes(action))
    .map(({ action, label }) => ({
      at: claimButton(seat, action),
      text: t(action === "call" ? "tip.call" : "tip.claim", { label: t(label) }),
    }));
}

/** These go by the learner's own dice. What is offered would tell that a rival has grabbed. */
function silentTips(table: Table<DiceView>, claims: Claim[]): Tip[] {
  const cup = table.view.cups[learnerAt(table).seat];
  if (!cup || !isFourOfAKind(cup)) return [];
  return claimTips(table, claims).map(({ at }) => ({ at, text: t("tip.silent"), isSecret: true }));
}

function tipsFor<View extends DiceView>(table: Table<View>, game: DiceGame<View>): Tip[] {
  const { seat, offered } = learnerAt(table);
  const number = game.wanted?.(table.view);
  const main = (job: "start" | "flip" | "stride" | "roll", text = t(`tip.${job}`)): Tip[] =>
    offered.some((action) => action.startsWith(job))
      ? [{ at: `.track:not(:has(.countdown)) ${padOf(seat)} .main.${job}`, text }]
      : [];
  const cup = table.view.cups[seat];
  const isSilent = game.isSilent?.(table) ?? false;
  const claims = (isSilent ? silentTips : claimTips)(table, game.claims);
  // A lone die that is kept now may be let go after the next throw, which puzzles a learner.
  const best = cup && (number || cup.best.length > 1) ? cup.best : [];
  const atRest = `${padOf(seat)} .dice-row:not(:has(.in-the-air))`;
  const dice = POSITIONS.map((position) => {
    const isBest = best.includes(position);
    return {
      at: `${atRest} > :nth-child(${position + 1})[aria-pressed="${!isBest}"]`,
      text: t(isBest ? "tip.keep" : "tip.let_go", { face: cup?.dice[position] ?? 0 }),
    };
  });
  const rollTip = isSilent ? "tip.roll_and_watch" : "tip.roll";
  const roll = main("roll", number ? t("tip.roll_for", { number }) : t(rollTip));
  const rolling = roll.length > 0 ? [...dice, ...roll] : [];
  return [...main("start"), ...main("flip"), ...main("stride"), ...claims, ...rolling];
}
