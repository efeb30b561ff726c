/** The built-in cards and feelings in the present language. What is stored is always English. */

import type { DrawnCard } from "../../client/generated/wire";
import { catalogue } from "../../kit/words";
import { lookUp } from "../shared/look-up";
import cards from "./cards/en.json";
import feelings from "./feelings/en.json";

/** The child on a card, with whom words agree. */
export type Pictured = DrawnCard["child"];

export const PICTURED = ["girl", "boy", "other"] as const satisfies Pictured[];

const feeling = catalogue<string>(feelings);
const byEnglish: Record<string, string> = cards;

/** Whatever somebody has written herself stays as it is. */
export function cardText(stored = ""): string {
  return lookUp(byEnglish, stored) || stored;
}

export function feelingWord(name: string, child: Pictured = "other"): string {
  return Object.hasOwn(feelings, name) ? feeling(name, { child }) : name;
}

export function feelingWords(names: readonly string[], child?: Pictured): string[] {
  return names.map((name) => feelingWord(name, child));
}

/** The name under which a typed word is stored: "jealous" for "celosa". */
export function feelingNamed(word: string): string {
  const isCalled = (name: string): boolean =>
    PICTURED.some((child) => feelingWord(name, child) === word);
  return Object.keys(feelings).find(isCalled) ?? word;
}
