import { IntlMessageFormat } from "intl-messageformat";
import en from "./en.json";
import { locale } from "./language";

export type Params = Record<string, string | number>;
export type Words<Key extends string> = (key: Key, params?: Params) => string;

const compiled = new Map<string, IntlMessageFormat>();

export function compile(template: string): IntlMessageFormat {
  const key = `${locale()} ${template}`;
  const format = compiled.get(key) ?? new IntlMessageFormat(template, locale());
  compiled.set(key, format);
  return format;
}

/** Words the entries of a catalogue, which are ICU MessageFormat. Parameters stay plain text. */
export function catalogue<Key extends string>(templates: Record<Key, string>): Words<Key> {
  return (key, params) => String(compile(templates[key]).format(params));
}

/** "a, b, and c", "a, b, or c", or as units, "a, b, c". */
export function listOf(
  items: readonly (string | number)[],
  type: Intl.ListFormatType = "conjunction",
): string {
  const style = type === "unit" ? "short" : "long";
  return new Intl.ListFormat(locale(), { type, style }).format(items.map(String));
}

/** With just this many digits after the point. */
export function decimal(value: number, digits: number, style?: "percent"): string {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(locale(), { style, ...exactly });
}

export const t = catalogue(en);
