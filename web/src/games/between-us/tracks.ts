import pack from "../../../../src/spacetable/games/between_us/content/default.toml";
import about from "../../../../src/spacetable/games/between_us/templates.toml";
import type { Track } from "../../client/generated/wire";
import { remembered } from "../../kit/storage";
import { t } from "./words";

export const GAME = "between-us";
export const PARTS = ["trunk", "left", "right"] as const;

export interface NamedTrack {
  name: string;
  track: Track;
}

export interface Template extends NamedTrack {
  /** Those that it is made for. */
  dice: Dice;
  /** With either dice, the median length of a game for two, three and four. */
  minutes: Record<Dice, number[]>;
}

export const TEMPLATE_TRACKS = (pack as { tracks: Track[] }).tracks;

/** In the order of their numbers. */
export function templates(): [Template, ...Template[]] {
  return TEMPLATE_TRACKS.map((track, place) => ({
    ...(about as { templates: object[] }).templates[place],
    name: t(`track.${(place + 1) as 1}`),
    track,
  })) as [Template, ...Template[]];
}

export function untitled(): string {
  return t("track.untitled");
}

export const HOUSE_RULES = {
  dice: [10, 6],
  overshoot: ["wrap", "stop"],
  push: ["rival", "printed"],
} as const;

export type HouseRules = { [Rule in keyof typeof HOUSE_RULES]: (typeof HOUSE_RULES)[Rule][number] };

export type Dice = HouseRules["dice"];

/** Its dice are those of the builder, and of a player's own tracks. A template has its own. */
export const houseRules = remembered<HouseRules>("between-us-rules", {
  dice: 10,
  overshoot: "wrap",
  push: "rival",
});

export function changeHouseRules(change: Partial<HouseRules>): void {
  houseRules.value = { ...houseRules.value, ...change };
}

export function countOf(track: Track): number {
  return PARTS.reduce((count, part) => count + track[part].length, 0);
}

export function packOf(track: Track): { game: string; tracks: Track[] } {
  return { game: GAME, tracks: [track] };
}

export function isSame(a: NamedTrack, b: NamedTrack): boolean {
  return a.name === b.name && hasSameBlocks(a.track, b.track);
}

export function hasSameBlocks(a: Track, b: Track): boolean {
  return PARTS.every((part) => a[part] === b[part]);
}

/** With the name that it is saved, shared and played under. */
export function withName({ name, track }: NamedTrack): NamedTrack {
  return { name: name.trim() || untitled(), track };
}
