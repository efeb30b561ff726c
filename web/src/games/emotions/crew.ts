import type { EmotionsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { listOf } from "../../kit/words";
import { type Member, membersOf } from "../shared/teams";

/** The child whose turn it is. A record that was opened from a file knows only the seat. */
export function pilotOf({ seats, view }: Table<EmotionsView>): Member {
  const members = membersOf(seats[view.active]);
  return members[view.member % members.length] ?? { name: "" };
}

/** Who is seen in a ship: the child who is flying it now, or else its whole team. */
export function crewOf(table: Table<EmotionsView>, seat: number): Member[] {
  const { active, ships, route } = table.view;
  const isFlown = seat === active && ships[seat] !== route.earth && table.status === "playing";
  return isFlown ? [pilotOf(table)] : membersOf(table.seats[seat]);
}

/** The parameters of a sentence about one child or several. */
export function named(crew: Member[]): { names: string; count: number } {
  return { names: listOf(crew.map(({ name }) => name)), count: crew.length };
}
