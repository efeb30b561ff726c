/** `typed` with its Arabic-Indic and Persian digits as 0 to 9, and their decimal sign as a point. */
export function plainDigits(typed: string): string {
  // Both sets start at a multiple of 16.
  return typed
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll("\u066b", ".");
}

/** The letters and digits of `typed` as ASCII capitals, whichever keyboard they came from. */
export function plainSigns(typed: string): string {
  return plainDigits(typed.normalize("NFKC"))
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();
}

/** The code in a part of an address, in the one spelling that a seat's token is filed under. */
export function tidyCode(part: string): string {
  // Unlike `decodeURIComponent`, this takes a stray "%" without throwing.
  return plainSigns(new URLSearchParams(`code=${part}`).get("code") ?? "");
}

/** What was typed or pasted: a code, or a table's link with any secret that it has. */
export function readCodeOrLink(text: string): { code: string; hash: string } {
  const link = /\/(?:t|replay)\/([^\s/?#]+)[^\s#]*(#claim=[\w-]+)?/.exec(text);
  return { code: link ? tidyCode(link[1] ?? "") : plainSigns(text), hash: link?.[2] ?? "" };
}
