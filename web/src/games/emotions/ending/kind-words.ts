import type { EmotionsView, Sentence } from "../../../client/generated/wire";
import { seatOf } from "../../../client/params";
import type { Table } from "../../../client/table";
import type { EndingProps } from "../../shared/game";
import { membersOf } from "../../shared/teams";
import { named } from "../crew";
import { startsFlight } from "../route/flight";
import { paramsOf, t } from "../words";

type Deed = "flew_on" | "zoomed" | "landed" | "six" | "waited" | "flew";

export function endingTitle({ outcome, seats }: Table<EmotionsView>): string {
  if (!outcome) return t("end.ended");
  if (outcome.reason !== "first_to_earth") return t("end.everyone");
  return t("end.first", named(membersOf(seats[outcome.winners[0] ?? 0])));
}

/**
 * It is about the flight alone, since a child's answers are for the grown-up only. Of the things
 * that she did, each child hears the one that the fewest others have heard.
 */
export function kindWord(ending: EndingProps<EmotionsView>, seat: number, member = 0): string {
  const told: (Deed | undefined)[] = [];
  const timesTold = (deed: Deed): number => told.filter((one) => one === deed).length;
  for (const [ship, player] of ending.table.seats.slice(0, seat + 1).entries()) {
    const { length } = membersOf(player);
    const turns = turnsOf(ending.story, ship);
    for (let place = 0; place < (ship === seat ? member + 1 : length); place += 1) {
      const own = turns.filter((_, turn) => turn % length === place);
      told.push(deedsOf(own, turns).sort((a, b) => timesTold(a) - timesTold(b))[0]);
    }
  }
  return t(`end.word.${told.at(-1) ?? "crew"}`);
}

/** A ship's events, turn by turn. */
function turnsOf(story: Sentence[], seat: number): Sentence[][] {
  const turns: Sentence[][] = [];
  for (const event of story.filter((one) => seatOf(one) === seat)) {
    if (startsFlight(event)) turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns;
}

/** What a child did in her own turns, with what is best worth telling first. */
function deedsOf(own: Sentence[][], ships: Sentence[][]): Deed[] {
  const has = (turns: Sentence[][], key: string): boolean =>
    turns.flat().some((event) => event.key === key);
  const beforeTheLast = own.filter((turn) => turn !== ships.at(-1));
  const deeds: [Deed, boolean][] = [
    ["flew_on", has(beforeTheLast, "swallowed")],
    ["zoomed", has(own, "boosted")],
    // A team lands together.
    ["landed", has(ships, "landed")],
    ["six", own.flat().some((event) => paramsOf(event, "rolled")?.die === 6)],
    ["waited", has(own, "halted")],
    ["flew", has(own, "rolled")],
  ];
  return deeds.flatMap(([deed, isTrue]) => (isTrue ? deed : []));
}
