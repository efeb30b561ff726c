/** The letters and digits of `typed` as ASCII capitals, whichever keyboard they came from. */
export function plainSigns(typed: string): string {
  return (
    typed
      .normalize("NFKC")
      // Both sets of Arabic-Indic digits start at a multiple of 16.
      .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[^a-z0-9]/gi, "")
      .toUpperCase()
  );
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
