import { PHOTO } from "../games/emotions/Picture";
import type { NewPhoto, SheetReading, SheetUpload } from "../generated/wire";
import { download } from "../kit/downloads";
import { newId } from "../kit/ids";
import { ApiError, Objection } from "../shell/api";
import { base64Of } from "../shell/files";
import { ask, askFor, contents } from "./locker";
import { t } from "./words";

const MEGABYTE = 1024 * 1024;

/** So that a file which is sent again is stored once. */
const uploadIds = new WeakMap<File, string>();

/** Stores a photo, and gives what a card calls it. */
export async function addPhoto(file: File): Promise<string> {
  requireSize(file, contents.value?.limits.photo_mb);
  const id = uploadIds.get(file) ?? newId();
  uploadIds.set(file, id);
  try {
    return PHOTO + (await askFor<NewPhoto>("POST", `photos?id=${id}`, file)).id;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new Objection(t("about_file", { name: file.name, message: error.message }));
  }
}

/** The file as the server takes it. It is read once, since it may change while it is previewed. */
export async function sheetUpload(file: File): Promise<SheetUpload> {
  requireSize(file, contents.value?.limits.sheet_mb);
  return { name: file.name, data: await base64Of(file) };
}

export function readSheet(upload: SheetUpload): Promise<SheetReading> {
  return askFor("POST", "sheets", upload);
}

export async function downloadDeck(id: string, name: string, kind: "xlsx" | "csv"): Promise<void> {
  download(await (await ask("GET", `decks/${id}/${kind}`)).blob(), `${name}.${kind}`);
}

export function withoutExtension(name: string): string {
  return name.replace(/\.\w{2,5}$/, "");
}

function requireSize({ name, size }: File, megabytes = Number.POSITIVE_INFINITY): void {
  if (size > megabytes * MEGABYTE) throw new Objection(t("too_large", { name, megabytes }));
}
