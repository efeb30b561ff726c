import limits from "../../../../src/spacetable/classroom/limits/messages/en.json";
import photos from "../../../../src/spacetable/classroom/photos/messages/en.json";
import sheets from "../../../../src/spacetable/classroom/sheets/messages/en.json";
import { call, RefusalError } from "../../client/connection";
import type { SheetReading, SheetUpload } from "../../client/generated/wire";
import { contents, withKey } from "../../client/locker";
import { addCatalogue } from "../../client/wording";
import { PHOTO } from "../../games/emotions/Picture";
import { download } from "../../kit/downloads";
import { UserFacingError } from "../../kit/errors";
import { base64Of } from "../../kit/files";
import { newId } from "../../kit/ids";
import { t } from "./words";

for (const [name, own] of Object.entries({ limits, photos, sheets })) {
  addCatalogue(`classroom.${name}`, own);
}

const MEGABYTE = 1024 * 1024;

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

/** The file as the server takes it. It is read once, since it may change while it is previewed. */
export async function sheetUpload(file: File): Promise<SheetUpload> {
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

export function withoutExtension(name: string): string {
  return name.replace(/\.\w{2,5}$/, "");
}

function requireSize({ name, size }: File, megabytes = Number.POSITIVE_INFINITY): void {
  if (size > megabytes * MEGABYTE) throw new UserFacingError(t("too_large", { name, megabytes }));
}
