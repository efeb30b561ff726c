import type { EmotionsView, Sentence } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import type { EndingProps } from "../../shared/game";
import { paramsOf, t } from "../words";

type Deed = "flew_on" | "zoomed" | "landed" | "six" | "waited" | "flew" | "crew";

export function endingTitle({ outcome, seats }: Table<EmotionsView>): string {
  if (!outcome) return t("end.ended");
  if (outcome.reason !== "first_to_earth") return t("end.everyone");
  return t("end.first", { name: seats[outcome.winners[0] ?? 0]?.name ?? "" });
}

/**
 * It is about the flight alone, since a child's answers are for the grown-up only. Each child
 * hears something that no other has heard, where there is such a thing.
 */
export function kindWord({ story }: EndingProps<EmotionsView>, seat: number): string {
  const told: Deed[] = [];
  for (let each = 0; each <= seat; each += 1) {
    const deeds = deedsOf(story, each);
    told.push(deeds.find((deed) => !told.includes(deed)) ?? deeds[0] ?? "crew");
  }
  return t(`end.word.${told[seat] ?? "crew"}`);
}

/** What a seat's ship did, with what is best worth telling first. */
function deedsOf(story: Sentence[], seat: number): Deed[] {
  const own = story.filter(
    (event) => paramsOf(event, "rolled", "boosted", "swallowed", "halted", "landed")?.seat === seat,
  );
  const did = (key: string): boolean => own.some((event) => event.key === key);
  const wentOnAfter = (key: string): boolean => own.slice(0, -1).some((event) => event.key === key);
  const deeds: [Deed, boolean][] = [
    ["flew_on", wentOnAfter("swallowed")],
    ["zoomed", did("boosted")],
    ["landed", did("landed")],
    ["six", own.some((event) => paramsOf(event, "rolled")?.die === 6)],
    ["waited", did("halted")],
    ["flew", did("rolled")],
  ];
  return deeds.flatMap(([deed, isTrue]) => (isTrue ? deed : []));
}
