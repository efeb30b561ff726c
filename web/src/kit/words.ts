import { IntlMessageFormat } from "intl-messageformat";
import { isolated } from "./bidi";
import en from "./en.json";
import { locale } from "./language";

export type Params = Record<string, string | number>;
export type Words<Key extends string> = (key: Key, params?: Params) => string;

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

/** The parser's number for an element such as `{name}`. */
const PLAIN_FIELD = 1;
const SHOWN = "shown-";

const formats = new Map<string, IntlMessageFormat>();

export function compile(template: string): IntlMessageFormat {
  return new IntlMessageFormat(template, locale());
}

/** A name, a code or a list that fills a field keeps its own direction. */
export function fill(template: string, values: Record<string, unknown> = {}): string {
  const shown = Object.entries(values).map(([name, value]) => [
    SHOWN + name,
    Array.isArray(value) ? listOf(value, "unit") : isolated(String(value)),
  ]);
  const key = `${locale()} ${template}`;
  const format =
    formats.get(key) ??
    new IntlMessageFormat(withShownFields(compile(template).getAst()), locale());
  formats.set(key, format);
  return String(format.format({ ...values, ...Object.fromEntries(shown) }));
}

/** Renames each plain `{field}`, so that `select`, `plural` and tags still get the value itself. */
function withShownFields(elements: Elements): Elements {
  return elements.map((element) => {
    if (element.type === PLAIN_FIELD) return { ...element, value: SHOWN + element.value };
    if (!("options" in element)) return element;
    const options = Object.entries(element.options).map(([name, option]) => [
      name,
      { value: withShownFields(option.value) },
    ]);
    return { ...element, options: Object.fromEntries(options) };
  });
}

/** Words the entries of a catalogue, which are ICU MessageFormat. Parameters stay plain text. */
export function catalogue<Key extends string>(templates: Record<Key, string>): Words<Key> {
  return (key, params) => fill(templates[key], params);
}

/** "a, b, and c", "a, b, or c", or as units, "a, b, c". */
export function listOf(
  items: readonly (string | number)[],
  type: Intl.ListFormatType = "conjunction",
): string {
  const style = type === "unit" ? "short" : "long";
  return new Intl.ListFormat(locale(), { type, style }).format(
    items.map((item) => isolated(String(item))),
  );
}

/** With just this many digits after the point. */
export function decimal(value: number, digits: number, style?: "percent"): string {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(locale(), { style, ...exactly });
}

export const t = catalogue(en);
