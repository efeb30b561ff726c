/** Words what the host sends, from the Python packages' own catalogues. */

import app from "../../../src/spacetable/app/messages/en.json";
import classroom from "../../../src/spacetable/classroom/messages/en.json";
import engine from "../../../src/spacetable/engine/messages/en.json";
import server from "../../../src/spacetable/server/messages/en.json";
import table from "../../../src/spacetable/table/messages/en.json";
import { truncated } from "../kit/text";
import { fill, listOf } from "../kit/words";
import type { Refusal, Sentence } from "./generated/wire";
import { seatName, translated } from "./host-english";
import { t } from "./words";

type Templates = Record<string, string>;
type Params = Record<string, unknown>;
type ParamsTranslator = (params: Params) => Params;

const TITLES_AND_ROBOTS = ["title", "game", "stand_in"];
const LONGEST_QUOTE = 60;
const TAG = /<(\/?)(\w+)>/g;

const catalogues = new Map<string, Templates[]>();
const translators = new Map<string, ParamsTranslator>();

/** `name` is that of a Python package, less "spacetable.". Later templates win. */
export function addCatalogue(name: string, ...templates: Templates[]): void {
  catalogues.set(name, [table, engine, ...templates].reverse());
}

/** For a catalogue whose sentences come with English in their parameters. */
export function translateParams(name: string, translate: ParamsTranslator): void {
  translators.set(name, translate);
}

for (const [name, own] of Object.entries({ app, classroom, engine, server, table })) {
  addCatalogue(name, own);
}

/** An event, a reason, or an offer's label. */
export function say(sentence: Sentence): string {
  const template = catalogues.get(sentence.catalogue)?.find((one) => sentence.key in one)?.[
    sentence.key
  ];
  if (template === undefined) return inHostsEnglish(sentence);
  const values: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(ownParams(sentence))) {
    values[name] = plain(value, sentence);
  }
  // A tag may have its parameter's name, and the library looks both up in one place.
  const renamed = template.replace(TAG, (_, slash, tag) => {
    values[`tag-${tag}`] = (parts: unknown[]) =>
      listOf(
        parts.flat().map((part) => tagged(tag, String(part), sentence)),
        "unit",
      );
    return `<${slash}tag-${tag}>`;
  });
  return fill(renamed, values);
}

export function sayAll(sentences: Sentence[]): string {
  return sentences.map(say).join(" ");
}

export function sayRefusal(refusal: Refusal): string {
  return say({ ...refusal, key: refusal.error });
}

/** An entry that the client has a use of its own for, such as an alien's name. */
export function sayKey(catalogue: string, key: string, params: object = {}): string {
  return say({ catalogue, key, params });
}

/** For a catalogue that this client lacks, as it does that of a game which somebody has added. */
function inHostsEnglish(sentence: Sentence): string {
  const { message, label } = sentence as { message?: string; label?: string };
  return message ?? label ?? sentence.key;
}

function ownParams({ catalogue, key, params }: Sentence): Params {
  const own = { ...(params as Params) };
  for (const field of TITLES_AND_ROBOTS) {
    if (typeof own[field] === "string") own[field] = translated(own[field]);
  }
  if (key === "not_your_seat" && typeof own.name === "string") own.name = seatName(own.name);
  return translators.get(catalogue)?.(own) ?? own;
}

function plain(value: unknown, within: Sentence): unknown {
  if (Array.isArray(value)) return value.map((item) => plain(item, within));
  if (typeof value === "number") return value;
  if (typeof value !== "object" || value === null) return String(value);
  return say({ catalogue: within.catalogue, names: within.names, ...value } as Sentence);
}

function tagged(tag: string, value: string, { catalogue, names }: Sentence): string {
  if (tag === "player") {
    const name = names?.[Number(value)];
    return name ? seatName(name) : sayKey("engine", "player", { number: Number(value) + 1 });
  }
  if (tag !== "quote") return sayKey(catalogue, `${tag}.${value}`);
  const text = truncated(value, LONGEST_QUOTE);
  return t(text === value ? "quote" : "quote.shortened", { text });
}
