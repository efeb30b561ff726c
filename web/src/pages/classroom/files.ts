import files from "../../../../src/spacetable/classroom/files/messages/en.json";
import limits from "../../../../src/spacetable/classroom/limits/messages/en.json";
import photos from "../../../../src/spacetable/classroom/photos/messages/en.json";
import recordings from "../../../../src/spacetable/classroom/recordings/messages/en.json";
import sheets from "../../../../src/spacetable/classroom/sheets/messages/en.json";
import { call, RefusalError } from "../../client/connection";
import type { Restored, SheetReading, SheetUpload } from "../../client/generated/wire";
import { contents, loadLocker, withKey } from "../../client/locker";
import { addCatalogue, sayKey, translateParams } from "../../client/wording";
import { feelingWords } from "../../games/emotions/card-words";
import { PHOTO } from "../../games/emotions/Picture";
import { isoDay } from "../../kit/dates";
import { download } from "../../kit/downloads";
import { UserFacingError } from "../../kit/errors";
import { base64Of } from "../../kit/files";
import { newId } from "../../kit/ids";
import { t } from "./words";

for (const [name, own] of Object.entries({ files, limits, photos, recordings, sheets })) {
  addCatalogue(`classroom.${name}`, own);
}

translateParams("classroom.sheets", ({ candidates, ...params }) =>
  Array.isArray(candidates) ? { ...params, candidates: feelingWords(candidates) } : params,
);

export const PHOTO_TYPES = "image/*,.heic,.heif";
const MEGABYTE = 1024 * 1024;
const ENDINGS = { deck: ".spacetable-deck", locker: ".spacetable-locker", device: ".spacetable" };

/** So that a file which is sent again is stored once. */
const uploadIds = new WeakMap<File, string>();

/** Stores a photo, and gives what a card calls it. */
export async function addPhoto(file: File): Promise<string> {
  requireSize(file, contents.value?.limits.photo_mb);
  const id = uploadIds.get(file) ?? newId();
  uploadIds.set(file, id);
  try {
    const photo = await call("POST /api/classroom/photos", { id, body: file }, withKey());
    return PHOTO + photo.id;
  } catch (error) {
    if (!(error instanceof RefusalError)) throw error;
    throw new UserFacingError(t("about_file", { name: file.name, message: error.message }));
  }
}

/** Stores a recording, and gives what a card calls it. */
export async function addRecording(wav: Blob): Promise<string> {
  return (await call("POST /api/classroom/recordings", { id: newId(), body: wav }, withKey())).id;
}

/** The file as the server takes it. It is read once, since it may change while it is previewed. */
export async function sheetUpload(file: File): Promise<SheetUpload> {
  const [kind] = Object.entries(ENDINGS).find(([, ending]) => file.name.endsWith(ending)) ?? [];
  if (kind) throw new UserFacingError(sayKey("classroom.files", "opens_elsewhere", { kind }));
  requireSize(file, contents.value?.limits.sheet_mb);
  return { name: file.name, data: await base64Of(file) };
}

export function readSheet(upload: SheetUpload): Promise<SheetReading> {
  return call("POST /api/classroom/sheets", { body: upload }, withKey());
}

export async function downloadDeck(id: string, name: string, kind: "xlsx" | "csv"): Promise<void> {
  const sheet = await call("GET /api/classroom/decks/{deck}/{kind}", { deck: id, kind }, withKey());
  download(sheet, `${name}.${kind}`);
}

export async function downloadDeckFile(id: string, name: string): Promise<void> {
  const file = await call("GET /api/classroom/decks/{deck}/file", { deck: id }, withKey());
  download(file, name + ENDINGS.deck);
}

/** Adds the deck, and gives its id. */
export async function openDeckFile(file: File): Promise<string> {
  requireSize(file, contents.value?.limits.deck_file_mb);
  const { id } = await call("POST /api/classroom/deck-files", { body: file }, withKey());
  await loadLocker();
  return id;
}

/** Gives the file's name. */
export async function downloadBackup(): Promise<string> {
  const name = t("backup.name", { date: isoDay(new Date()) }) + ENDINGS.locker;
  download(await call("GET /api/classroom/backup", {}, withKey()), name);
  return name;
}

export async function restoreBackup(file: File): Promise<Restored> {
  requireSize(file, contents.value?.limits.backup_mb);
  const restored = await call("POST /api/classroom/backup", { body: file }, withKey());
  await loadLocker();
  return restored;
}

export function withoutExtension(name: string): string {
  return name.replace(/\.\w{2,5}$/, "");
}

function requireSize({ name, size }: File, megabytes = Number.POSITIVE_INFINITY): void {
  if (size > megabytes * MEGABYTE) throw new UserFacingError(t("too_large", { name, megabytes }));
}
