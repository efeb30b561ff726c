import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { compile } from "../src/kit/words";
import { sources } from "./sources";

const LITERAL = 0;

function fieldsOf(nodes) {
  return nodes.flatMap((node) => [
    ...(node.type === LITERAL || !node.value ? [] : [node.value]),
    ...Object.values(node.options ?? {}).flatMap((branch) => fieldsOf(branch.value)),
  ]);
}

/** Each call of a `t` that is imported from a words.ts, with the catalogue beside that. */
const calls = sources(/\.tsx?$/).flatMap(({ path, text }) => {
  const imports = text.matchAll(/import {[^}]*\bt(?: as (\w+))?\b[^}]*} from "([^"]*)words"/g);
  const folders = new Map(
    [...imports].map(([, alias = "t", from]) => [alias, join(dirname(path), from)]),
  );
  if (/const t = catalogue/.test(text)) folders.set("t", dirname(path));
  const found = [];
  const visit = (node) => {
    const folder = ts.isCallExpression(node) && folders.get(node.expression.getText());
    if (folder) found.push({ node, where: `${path}: ${node.getText()}`, folder });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  return found;
});

test("nothing is worded while a module loads", () => {
  expect(calls.length).toBeGreaterThan(400);
  const early = calls.filter(({ node }) => !ts.findAncestor(node, ts.isFunctionLike));
  expect(early.map(({ where }) => where)).toEqual([]);
});

test("a call gives every field of its entry", () => {
  const lacking = calls.flatMap(({ node, where, folder }) => {
    const [key, params] = node.arguments;
    const given = params ? params.properties?.map(({ name }) => name?.getText()) : [];
    if (!given || given.includes(undefined)) return [];
    const templates = JSON.parse(readFileSync(join(folder, "en.json"), "utf8"));
    const keys = ts.isConditionalExpression(key) ? [key.whenTrue, key.whenFalse] : [key];
    return keys
      .filter(ts.isStringLiteral)
      .flatMap(({ text }) => fieldsOf(compile(templates[text]).getAst()))
      .filter((field) => !given.includes(field))
      .map((field) => `${where} lacks ${field}`);
  });
  expect(lacking).toEqual([]);
});
