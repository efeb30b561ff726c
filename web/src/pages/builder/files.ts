import { GAME, type NamedTrack, packOf } from "../../games/between-us/tracks";
import { download } from "../../kit/downloads";
import { messageOf, UserFacingError } from "../../kit/errors";
import { truncated } from "../../kit/text";
import { LARGEST_DOCUMENT_BYTES, readDocument, whereItOpens } from "../shared/documents";
import { LONGEST_NAME } from "./links";
import { checkPack } from "./odds";
import { t } from "./words";

export function saveFile({ name, track }: NamedTrack): void {
  download(new Blob([JSON.stringify(packOf(track), null, 2)]), `${name}.json`);
}

/** The tracks of a pack, named after its file. Throws a `UserFacingError` for any other. */
export async function tracksIn(file: File): Promise<NamedTrack[]> {
  const about = { file: file.name };
  if (file.size > LARGEST_DOCUMENT_BYTES) throw new UserFacingError(t("file.too_large", about));
  const { kind, fields } = await readDocument(file).catch((error: Error) => {
    const [reason = ""] = error.message.split("\n");
    throw new UserFacingError(t("file.unreadable", { ...about, reason }));
  });
  if (kind !== "track") {
    const elsewhere = await whereItOpens(
      file,
      ({ game, kind }) => kind === "pack" && game === GAME,
    );
    throw new UserFacingError(elsewhere ?? t("file.other", about));
  }
  await checkPack(fields).catch((error) => {
    throw new UserFacingError(t("file.faulty", { ...about, reason: messageOf(error) }));
  });
  const { tracks } = fields as ReturnType<typeof packOf>;
  const stem = file.name.replace(/\.\w+$/, "");
  return tracks.map((track, place) => {
    const suffix = tracks.length > 1 ? ` ${place + 1}` : "";
    return { name: truncated(stem, LONGEST_NAME - suffix.length) + suffix, track };
  });
}
