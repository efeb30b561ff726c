import { expect, test } from "vitest";
import { sources } from "./sources";

const PHYSICAL = /(margin|padding|border)-(left|right)\b|(text-align|float): (left|right)/;

test("spacing and alignment follow the direction of the text", () => {
  const sheets = sources(/\.css$/);
  expect(sheets.length).toBeGreaterThan(50);
  expect(sheets.filter(({ text }) => PHYSICAL.test(text)).map(({ path }) => path)).toEqual([]);
});
