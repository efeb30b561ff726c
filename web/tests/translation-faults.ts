/** What can be the matter with a translation. Each function lists the faults that it finds. */
import { IntlMessageFormat } from "intl-messageformat";
import { marked } from "marked";

const [LITERAL, SELECT, PLURAL, POUND, TAG] = [0, 5, 6, 7, 8];
const COUNTS = [0, 1, 2, 3, 11, 21, 100];

function nodesOf(nodes) {
  return nodes.flatMap((node) => [
    node,
    ...nodesOf(node.children ?? []),
    ...Object.values(node.options ?? {}).flatMap((branch) => nodesOf(branch.value)),
  ]);
}

function compiled(template, language) {
  return new IntlMessageFormat(template, `${language}-u-nu-latn`);
}

function differences(what, wanted, found) {
  return [
    ...[...new Set(wanted)]
      .filter((one) => !found.includes(one))
      .map((one) => `lacks ${what} ${one}`),
    ...[...new Set(found)]
      .filter((one) => !wanted.includes(one))
      .map((one) => `has extra ${what} ${one}`),
  ];
}

/** Its fields, its tags with the field in each, and its selects' branches. */
function partsOf(nodes, extraFields) {
  return nodes.flatMap((node) => {
    if (node.type === LITERAL || node.type === POUND) return [];
    if (node.type === TAG) return [`<${node.value}>${node.children.map(({ value }) => value)}`];
    if (extraFields.includes(node.value)) return [];
    const branches = node.type === SELECT ? Object.keys(node.options) : [];
    return [`{${node.value}}`, ...branches.map((branch) => `{${node.value}: ${branch}}`)];
  });
}

function digitsOf(nodes) {
  return nodes.flatMap(({ type, value }) => (type === LITERAL && value.match(/\p{Nd}+/gu)) || []);
}

function pluralFaults(node, language, source) {
  const forms = Object.keys(node.options).filter((form) => !form.startsWith("="));
  const { pluralCategories } = new Intl.PluralRules(language, {
    type: node.pluralType,
  }).resolvedOptions();
  const digits = forms.flatMap((form) => digitsOf(nodesOf(node.options[form].value)));
  // The source's own numbers, such as a limit, may stand in any form.
  const fixed = source.flatMap(({ type, options }) =>
    type === PLURAL ? digitsOf(nodesOf(options.other.value)) : [],
  );
  const outside = digitsOf(
    source.filter(
      (one) => !source.some((around) => around.type === PLURAL && nodesOf([around]).includes(one)),
    ),
  );
  // A sentence that reads alike for every number needs only `other`.
  const needed = forms.length === 1 && language === "en" ? forms : pluralCategories;
  return [
    ...differences("plural form", needed, forms),
    ...digits
      .filter((digit) => ![...fixed, ...outside].includes(digit))
      .map((digit) => `has a literal ${digit} in a plural`),
  ];
}

function wordedAtCounts(format, field) {
  const values = {};
  for (const { type, value } of nodesOf(format.getAst())) {
    if (type === TAG) values[value] = (parts) => parts.join("");
    else if (type !== LITERAL) values[value] ??= 7;
  }
  return COUNTS.map((count) => format.format({ ...values, [field]: count }));
}

/** From three on, a number that the English shows is shown. Smaller ones may be words. */
function countFaults(english, own, field) {
  const [before, after] = [english, own].map((format) => wordedAtCounts(format, field));
  return COUNTS.filter(
    (count, at) => count > 2 && before[at].includes(count) && !after[at].includes(count),
  ).map((count) => `does not show ${count}`);
}

/** A tag may have its field's name, and the library looks both up in one place. */
function withTagsApart(template) {
  return template.replace(/<(\/?)(\w+)>/g, "<$1tag-$2>");
}

export function entryFaults(english, translation, language, extraFields = []) {
  let formats = [];
  try {
    formats = [
      compiled(withTagsApart(english), "en"),
      compiled(withTagsApart(translation), language),
    ];
  } catch (error) {
    return [`is not valid ICU: ${error.message}`];
  }
  const [source, own] = formats.map((format) => nodesOf(format.getAst()));
  const plurals = own.filter(({ type }) => type === PLURAL);
  const counted = [...source, ...own]
    .filter(({ type }) => type === PLURAL)
    .map(({ value }) => value);
  return [
    ...differences("part", partsOf(source, extraFields), partsOf(own, extraFields)),
    ...plurals.flatMap((node) => pluralFaults(node, language, source)),
    ...[...new Set(counted)].flatMap((field) => countFaults(...formats, field)),
  ];
}

/** `translation` is undefined if its file is missing. `check` finds the faults of one entry. */
export function catalogueFaults(english, translation, check) {
  if (!translation) return ["is missing"];
  const given = Object.keys(translation).filter((key) => translation[key].trim());
  return [
    ...differences("entry", Object.keys(english), given),
    ...given
      .filter((key) => key in english)
      .flatMap((key) => check(english[key], translation[key]).map((fault) => `${key} ${fault}`)),
  ];
}

/** The blocks that the client shows, with the size of each, and the count of its rulings. */
function outlineOf(markdown, ruling) {
  const tokens = marked.lexer(markdown).filter(({ type }) => type !== "space");
  const end = tokens.findIndex(({ type }) => type === "hr");
  return tokens
    .slice(0, end < 0 ? undefined : end)
    .map(({ type, depth, items, header, rows, raw }) => {
      const size = depth ?? items?.length ?? (rows ? `${header.length}x${rows.length}` : "");
      return `${type} ${size} with ${raw.split(`**${ruling}`).length - 1} rulings`;
    });
}

export function rulesFaults(english, translation, ruling) {
  if (!translation) return ["is missing"];
  const [wanted, found] = [outlineOf(english, "Ruling"), outlineOf(translation, ruling)];
  const at = [...wanted, undefined].findIndex((block, place) => block !== found[place]);
  return at < 0 ? [] : [`block ${at + 1} is ${found[at]}, not ${wanted[at]}`];
}

export function raceWordFaults(word) {
  return /^\p{L}{5}$/u.test(word) ? [] : [`${word} is not five letters`];
}

/** `code` reaches a key by a string that spells it or its "prefix.", or by a template that can. */
export function unusedKeys(keys, code) {
  const spelled = new Set([...code.matchAll(/(?=["`]([\w.-]+)["`])/g)].map(([, text]) => text));
  const templates = [
    ...code.matchAll(/(?=`((?:[\w.-]|\$\{[^}]*\})+)`|\bf"((?:[\w.-]|\{[^}]*\})+)")/g),
  ]
    .map(([, script, python]) => (script ?? python).split(/\$?\{[^}]*\}/))
    .filter((pieces) => /[a-z]{2}/.test(pieces.join("")))
    .map(
      (pieces) => new RegExp(`^${pieces.map((piece) => piece.replaceAll(".", "\\.")).join(".*")}$`),
    );
  const prefixes = [...spelled].filter((text) => /\w\.$/.test(text));
  const isReached = (key) =>
    spelled.has(key) ||
    prefixes.some((prefix) => key.startsWith(prefix)) ||
    templates.some((template) => template.test(key));
  return keys.filter((key) => !isReached(key));
}
