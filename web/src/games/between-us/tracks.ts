import pack from "../../../../src/spacetable/games/between_us/content/default.toml";
import type { Track } from "../../client/generated/wire";
import { remembered } from "../../kit/storage";
import { t } from "./words";

export const GAME = "between-us";
export const PARTS = ["trunk", "left", "right"] as const;

export interface NamedTrack {
  name: string;
  track: Track;
}

export function templates(): [NamedTrack, ...NamedTrack[]] {
  return (pack as { tracks: Track[] }).tracks.map((track, place) => ({
    name: t(place === 0 ? "track.long" : "track.short"),
    track,
  })) as [NamedTrack, ...NamedTrack[]];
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

export const houseRules = remembered<HouseRules>("between-us-rules", {
  dice: 10,
  overshoot: "wrap",
  push: "rival",
});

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
