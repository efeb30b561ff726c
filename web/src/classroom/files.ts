import { PHOTO } from "../games/emotions/Picture";
import type { NewPhoto, SheetReading, SheetUpload } from "../generated/wire";
import { download } from "../kit/downloads";
import { ApiError, Objection } from "../shell/api";
import { ask, askFor, contents } from "./locker";
import { t } from "./words";

const MEGABYTE = 1024 * 1024;

/** Stores a photo, and gives what a card calls it. */
export async function addPhoto(file: File): Promise<string> {
  requireSize(file, contents.value?.limits.photo_mb);
  try {
    return PHOTO + (await askFor<NewPhoto>("POST", "photos", file)).id;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new Objection(t("about_file", { name: file.name, message: error.message }));
  }
}

/** The file as the server takes it. It is read once, since it may change while it is previewed. */
export async function sheetUpload(file: File): Promise<SheetUpload> {
  requireSize(file, contents.value?.limits.sheet_mb);
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Objection(t("unreadable", { name: file.name })));
    reader.readAsDataURL(file);
  });
  return { name: file.name, data: url.split(",")[1] ?? "" };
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
