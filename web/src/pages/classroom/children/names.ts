/** Reading typed names, and telling which of them may be one child's. */

import type { Child } from "../../../client/generated/wire";

export const LONGEST_NAME = 40;

export type Pair = [Child, Child];

const SEPARATORS = /[\n\r\t,;，、،]/;
const LIST_MARK = /^\s*(\d+[.)]|[-*•])\s+/;
const ACCENTS_AND_GAPS = /\p{Diacritic}|[\p{P}\s]/gu;

/** From lines, commas, or cells that were copied from a spreadsheet. */
export function namesIn(text: string): string[] {
  const names = text.split(SEPARATORS).map((name) => name.replace(LIST_MARK, "").trim());
  return names.filter(Boolean);
}

/** The same for "Sofía" and "sofia", and for "Mary-Jo" and "Mary Jo". */
export function folded(name: string): string {
  return name.normalize("NFKD").toLowerCase().replace(ACCENTS_AND_GAPS, "");
}

export function namesakesOf(name: string, children: Child[]): Child[] {
  const wanted = folded(name);
  return children.filter(({ nickname }) => folded(nickname) === wanted);
}

/** Two Liams who each have a group were entered as two, and so are no likely pair. */
export function likelyPairs(children: Child[]): Pair[] {
  const earlier = new Map<string, Child[]>();
  const pairs: Pair[] = [];
  for (const child of children) {
    const name = folded(child.nickname);
    const namesakes = earlier.get(name) ?? [];
    pairs.push(...namesakes.map((other): Pair => [other, child]));
    earlier.set(name, [...namesakes, child]);
  }
  return pairs.filter(
    ([a, b]) => a.nickname !== b.nickname || !a.groups?.length || !b.groups?.length,
  );
}
