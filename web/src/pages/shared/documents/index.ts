import { parse as parseToml } from "smol-toml";
import { shelfGames } from "../../../client/requests";
import { loadGame } from "../../../games/registry";
import { textOf } from "../../../kit/files";
import { catalogue } from "../../../kit/words";
import en from "./en.json";

const t = catalogue(en);

/** No record or pack is larger. */
export const LARGEST_DOCUMENT_BYTES = 16 * 2 ** 20;

/** A JSON or TOML file that somebody has chosen, as far as telling its kind takes. */
export interface Parsed {
  kind: "record" | "track" | "pack" | "other";
  /** The game that it names. */
  game?: string;
  fields: Record<string, unknown>;
}

/** Throws the parser's error for a file that is neither JSON nor TOML. */
export async function readDocument(file: Blob): Promise<Parsed> {
  const text = await textOf(file);
  const fields = text.trimStart().startsWith("{") ? JSON.parse(text) : parseToml(text);
  const game = typeof fields.game === "string" ? fields.game : undefined;
  if ("moves" in fields || "rules_version" in fields) return { kind: "record", game, fields };
  return { kind: "tracks" in fields ? "track" : game ? "pack" : "other", game, fields };
}

/** For a file that has been refused: what it is and where it opens, unless that `isHere`. */
export async function whereItOpens(
  file: File,
  isHere: (parsed: Parsed) => boolean,
): Promise<string | null> {
  if (file.size > LARGEST_DOCUMENT_BYTES) return null;
  try {
    const parsed = await readDocument(file);
    if (parsed.kind === "other" || isHere(parsed)) return null;
    if (parsed.kind !== "pack") return t(parsed.kind, { file: file.name });
    const game = (await shelfGames()).find(({ id }) => id === parsed.game);
    if (!game) return null;
    const { takesPacks } = (await loadGame(game.id)).default;
    return t(takesPacks ? "pack" : "pack.command_line", { file: file.name, title: game.title });
  } catch {
    // The refusal itself says best what is wrong with a file that cannot be read.
    return null;
  }
}
