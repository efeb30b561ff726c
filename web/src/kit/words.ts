import en from "./en.json";

/** Of our words. A browser that translates the page changes its `lang`, but not what is spoken. */
export const LANGUAGE = "en";

type Params = Record<string, string | number>;

/** Looks words up in a catalogue. A template's `{fields}` are filled in once, as plain text. */
export function catalogue<Key extends string>(
  templates: Record<Key, string>,
): (key: Key, params?: Params) => string {
  return (key, params = {}) =>
    templates[key].replace(/\{(\w+)\}/g, (field, name: string) => String(params[name] ?? field));
}

export const t = catalogue(en);
