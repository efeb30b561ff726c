import { signal } from "@preact/signals";
import pack from "../../../../src/spacetable/games/between_us/content/default.toml";
import type { Track } from "../../generated/wire";
import { read, remembered, write } from "../../kit/storage";
import { t } from "./words";

export const GAME = "between-us";
export const PARTS = ["trunk", "left", "right"] as const;

export interface NamedTrack {
  name: string;
  track: Track;
}

export const TEMPLATES = (pack as { tracks: Track[] }).tracks.map((track, place) => ({
  name: t("track.template", { number: place + 1 }),
  track,
})) as [NamedTrack, ...NamedTrack[]];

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
/** The track of the next game. */
export const chosenTrack = remembered<NamedTrack>("between-us-track", TEMPLATES[0]);

const SAVED = "between-us-tracks";

/** A stored format: a list of `NamedTrack`. */
export const savedTracks = signal(read<NamedTrack[]>(SAVED) ?? []);

/** Saves `track` under its name, or deletes that name's. Another tab may have saved some too. */
export function saveTrack(name: string, track: Track | null): void {
  const others = (read<NamedTrack[]>(SAVED) ?? []).filter((saved) => saved.name !== name);
  savedTracks.value = track ? [...others, { name, track }] : others;
  write(SAVED, savedTracks.value);
}

export function packOf(track: Track): { game: string; tracks: Track[] } {
  return { game: GAME, tracks: [track] };
}

export function isSame(a: NamedTrack, b: NamedTrack): boolean {
  return a.name === b.name && PARTS.every((part) => a.track[part] === b.track[part]);
}
