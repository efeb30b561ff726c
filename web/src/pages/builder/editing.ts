import type { Track } from "../../client/generated/wire";
import { countOf, PARTS } from "../../games/between-us/tracks";
import { UserFacingError } from "../../kit/errors";
import { t } from "./words";

/** The server's limit. It is known here too, so that a tap is answered at once. */
export const MOST_BLOCKS = 60;

export const TOOLS = ["oops", "sorry", "plain", "add", "remove"] as const;
export const SYMBOLS = { oops: "o", sorry: "s", plain: "." };

export type Tool = (typeof TOOLS)[number];
export type Part = (typeof PARTS)[number];

export function isPlayable(track: Track): boolean {
  return PARTS.every((part) => /^[.os]+$/.test(track[part])) && countOf(track) <= MOST_BLOCKS;
}

/** The track after `tool` is used on a block. Throws a `UserFacingError` if that would spoil it. */
export function edited(track: Track, part: Part, place: number, tool: Tool): Track {
  const blocks = track[part];
  if (tool === "add" && countOf(track) >= MOST_BLOCKS) {
    throw new UserFacingError(t("builder.full", { most: MOST_BLOCKS }));
  }
  if (tool === "remove" && blocks.length === 1) throw new UserFacingError(t("builder.last"));
  const block = inPlaceOf(blocks[place] ?? "", tool);
  return { ...track, [part]: blocks.slice(0, place) + block + blocks.slice(place + 1) };
}

/** A symbol's tool also takes that symbol off. */
function inPlaceOf(symbol: string, tool: Tool): string {
  if (tool === "add") return symbol + SYMBOLS.plain;
  if (tool === "remove") return "";
  return symbol === SYMBOLS[tool] ? SYMBOLS.plain : SYMBOLS[tool];
}
