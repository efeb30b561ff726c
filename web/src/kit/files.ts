import { UserFacingError } from "./errors";
import { t } from "./words";

/** A file's text. `File.text` knows only UTF-8, and PowerShell's `>` writes UTF-16. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.slice(0, 2).join()] ?? "utf-8").decode(bytes);
}

/** A file's bytes as they go into JSON. The server finds their encoding. */
export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new UserFacingError(t("unreadable")));
    reader.readAsDataURL(file);
  });
}
