/** A backup's part in the page: what the browser remembers beside Python's database. */

import { call } from "../../client/connection";
import type { Merged } from "../../client/generated/wire";
import { KEYS, keepKeys, storedKeys } from "../../client/keys";
import { readPlayer } from "../../client/players/player";
import { mergePlayers, PLAYER_PREFIX, players } from "../../client/players/store";
import { savedCodes, TABLE_PREFIX } from "../../client/saved-tables";
import { addTracksFrom, savedTracks } from "../../games/between-us/collection";
import { isoDay } from "../../kit/dates";
import { download } from "../../kit/downloads";
import { UserFacingError } from "../../kit/errors";
import { keys, read, write } from "../../kit/storage";
import { t } from "./words";

/** As in spacetable/classroom/limits. A larger file is not even read. */
const LARGEST_MB = 600;

export async function saveBackup(): Promise<void> {
  // Once this is answered, Python has started and left no mark of that in the storage.
  await call("GET /healthz", {});
  const names = keys().filter((name) => name !== KEYS);
  const entries = Object.fromEntries(names.map((name) => [name, JSON.stringify(read(name))]));
  const file = await call("POST /api/backup", { body: { keys: storedKeys(), entries } });
  download(file, `backup-${isoDay(new Date())}.spacetable`);
}

/** Whether the device has decks or notes that none of the browser's keys opens. */
export async function lacksAKey(): Promise<boolean> {
  const { lockers } = await call("POST /api/backup/left-out", { body: { keys: storedKeys() } });
  return lockers > 0;
}

/** Reload the page afterwards, since settings are read only once. */
export async function mergeBackup(file: File): Promise<Merged> {
  if (file.size > LARGEST_MB * 1024 * 1024) {
    throw new UserFacingError(t("backup.too_large", { megabytes: LARGEST_MB }));
  }
  const takesSettings = isUnused();
  const merged = await call("POST /api/backup/merge", { body: file }, { bearer: storedKeys()[0] });
  const theirs = Object.entries(merged.remembered).map(([name, json]) => [name, JSON.parse(json)]);
  keepKeys([...storedKeys(), ...merged.keys]);
  for (const [name, value] of Object.entries(addTracksFrom(Object.fromEntries(theirs)))) {
    if (name.startsWith(TABLE_PREFIX))
      addSeat(merged.codes[name.slice(TABLE_PREFIX.length)], value);
    else if (name.startsWith(PLAYER_PREFIX)) mergePlayers([readPlayer(value) ?? []].flat());
    else if (takesSettings || read(name) === undefined) write(name, value);
  }
  return merged;
}

export function isUnused(): boolean {
  return [savedCodes(), storedKeys(), savedTracks(), players.value].flat().length === 0;
}

function addSeat(code: string | undefined, seat: unknown): void {
  if (code && !read(TABLE_PREFIX + code)) write(TABLE_PREFIX + code, seat);
}
