import { COMPOSE } from "../../client/router";
import {
  type Dice,
  GAME,
  HOUSE_RULES,
  type NamedTrack,
  PARTS,
  untitled,
} from "../../games/between-us/tracks";
import { truncated } from "../../kit/text";

export const LONGEST_NAME = 40;

// A link is a stored format. Plain blocks are "p", since messages drop the dots at a link's end.

export function addressOf({ name, track }: NamedTrack, dice: Dice): string {
  const blocks = PARTS.map((part) => track[part].replaceAll(".", "p")).join("-");
  return `${COMPOSE}/${GAME}?${new URLSearchParams({ name, dice: String(dice), track: blocks })}`;
}

/** The track in an address, whether or not it can be played. */
export function trackIn(address: string): NamedTrack | null {
  const query = queryOf(address);
  const blocks = query.get("track")?.replaceAll("p", ".");
  if (blocks === undefined) return null;
  const [trunk = "", left = "", ...rest] = blocks.split("-");
  const name = truncated(query.get("name") ?? "", LONGEST_NAME) || untitled();
  return { name, track: { trunk, left, right: rest.join("-") } };
}

/** The dice that a link's track was composed with, if it names them. */
export function diceIn(address: string): Dice | undefined {
  return HOUSE_RULES.dice.find((dice) => String(dice) === queryOf(address).get("dice"));
}

/** Such an address means something only in the browser that keeps the draft. */
export function addressOfDraft(id: string): string {
  return `${COMPOSE}/${GAME}?draft=${id}`;
}

export function draftIdIn(address: string): string | null {
  return queryOf(address).get("draft");
}

function queryOf(address: string): URLSearchParams {
  return new URLSearchParams(address.slice(address.indexOf("?") + 1));
}
