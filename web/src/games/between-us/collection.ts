/** The tracks that this browser keeps: saved ones, drafts, and which is played next. */

import { signal } from "@preact/signals";
import { read, remove, write } from "../../kit/storage";
import {
  changeHouseRules,
  type Dice,
  type HouseRules,
  hasSameBlocks,
  houseRules,
  isSame,
  type NamedTrack,
  TEMPLATE_TRACKS,
  type Template,
  templates,
  withName,
} from "./tracks";

/** A track as it was left in the builder. */
export interface Draft extends NamedTrack {
  id: string;
}

/** A template by its number, a saved track by its name, or a draft by its id. */
export type TrackRef = `${"template" | "saved" | "draft"}:${string}`;

// Stored formats: a list of `NamedTrack`, a list of `Draft`, a `TrackRef`, and `Dice`.
const SAVED = "between-us-tracks";
const DRAFTS = "between-us-drafts";
const CHOICE = "between-us-choice";
/** The dice for the chosen template, if they have been changed. */
const TEMPLATE_DICE = "between-us-template-dice";

const FIRST_OFFERED: TrackRef = "template:3";

migrate();

/** Another tab may change them at any time, so they are always read afresh. */
const revision = signal(0);
addEventListener("storage", () => revision.value++);

function stored<T>(key: string): T | undefined {
  void revision.value;
  return read<T>(key);
}

function store(key: string, value: unknown): void {
  write(key, value);
  revision.value++;
}

export function savedTracks(): NamedTrack[] {
  return stored<NamedTrack[]>(SAVED) ?? [];
}

export function savedAs(name: string): NamedTrack | undefined {
  return savedTracks().find((saved) => saved.name === name);
}

/** Saves `track` under `name`, or deletes that name's. */
export function saveTrack(name: string, track: NamedTrack["track"] | null): void {
  const others = savedTracks().filter((saved) => saved.name !== name);
  store(SAVED, track ? [...others, { name, track }] : others);
  const chosen = drafts().find(({ id }) => stored(CHOICE) === `draft:${id}`);
  if (chosen) chooseTrack(refTo(chosen));
}

/** The builder opens with the first. */
export function drafts(): Draft[] {
  return stored<Draft[]>(DRAFTS) ?? [];
}

/** Whether nothing would be lost with it. */
export function isKeptElsewhere(draft: NamedTrack): boolean {
  const isTemplate = templates().some(({ track }) => hasSameBlocks(track, draft.track));
  return isTemplate || isSaved(draft);
}

export function isSaved(draft: NamedTrack): boolean {
  return savedTracks().some((saved) => isSame(saved, withName(draft)));
}

export function newDraft({ name, track }: NamedTrack): Draft {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join(""), name, track };
}

/** Stores a draft where it stands, or last if it is new, unless it is to come `first`. */
export function keepDraft(draft: Draft, first = false): void {
  const choice = stored(CHOICE);
  const all = drafts().filter(
    (one) => one.id === draft.id || choice === `draft:${one.id}` || !isKeptElsewhere(one),
  );
  const others = all.filter(({ id }) => id !== draft.id);
  const place = all.findIndex(({ id }) => id === draft.id);
  others.splice(first ? 0 : place < 0 ? others.length : place, 0, draft);
  store(DRAFTS, others);
}

export function discardDraft({ id }: Draft): void {
  store(
    DRAFTS,
    drafts().filter((one) => one.id !== id),
  );
}

export function refTo(draft: Draft): TrackRef {
  return isSaved(draft) ? `saved:${withName(draft).name}` : `draft:${draft.id}`;
}

export interface Playable extends NamedTrack {
  ref: TrackRef;
  template?: Template;
}

/** What set-up offers: the templates, the saved tracks, and a draft if it has been chosen. */
export function playableTracks(): [Playable, ...Playable[]] {
  const ours = templates().map((template, place) => {
    const { name, track } = template;
    return { name, track, template, ref: `template:${place + 1}` };
  });
  const all = [
    ...ours.filter(({ ref }) => ref === FIRST_OFFERED),
    ...ours.filter(({ ref }) => ref !== FIRST_OFFERED),
    ...savedTracks().map((one) => ({ ...one, ref: `saved:${one.name}` })),
    ...drafts()
      .map((one) => ({ ...withName(one), ref: `draft:${one.id}` }))
      .filter(({ ref }) => ref === stored(CHOICE)),
  ];
  return all as [Playable, ...Playable[]];
}

/** The track of the next game. If it has been deleted, that is the first on offer. */
export function chosenTrack(): Playable {
  const all = playableTracks();
  return all.find(({ ref }) => ref === stored(CHOICE)) ?? all[0];
}

/** A template brings the dice that it is made for. */
export function chooseTrack(ref: TrackRef): void {
  remove(TEMPLATE_DICE);
  store(CHOICE, ref);
}

export function rulesFor({ ref, template }: Playable): HouseRules {
  if (!template) return houseRules.value;
  const changed = ref === stored(CHOICE) ? stored<Dice>(TEMPLATE_DICE) : undefined;
  return { ...houseRules.value, dice: changed ?? template.dice };
}

/** Changes the rules for the chosen track. */
export function changeRules(change: Partial<HouseRules>): void {
  const { ref, template } = chosenTrack();
  if (template && change.dice) {
    chooseTrack(ref);
    store(TEMPLATE_DICE, change.dice);
  } else changeHouseRules(change);
}

/** Adds the tracks in another browser's storage to these, and gives the rest of that storage. */
export function addTracksFrom(storage: Record<string, unknown>): Record<string, unknown> {
  const { [SAVED]: saved = [], [DRAFTS]: unsaved = [], ...rest } = storage;
  for (const { name, track } of saved as NamedTrack[]) {
    // Another track of the same name stays, and this one gets a number.
    for (let number = 1; ; number++) {
      const numbered = number === 1 ? name : `${name} ${number}`;
      const namesake = savedAs(numbered);
      if (!namesake) saveTrack(numbered, track);
      if (!namesake || hasSameBlocks(namesake.track, track)) break;
    }
  }
  const here = drafts();
  const others = (unsaved as Draft[])
    .filter((draft) => !here.some((one) => isSame(one, draft)))
    .map((draft) => (here.some(({ id }) => id === draft.id) ? newDraft(draft) : draft));
  store(DRAFTS, [...here, ...others]);
  return rest;
}

/** Earlier versions stored one draft, and a copy of the chosen track. No words have come yet. */
function migrate(): void {
  if (read(CHOICE)) return;
  const [draft, copy] = ["between-us-draft", "between-us-track"].map(read<NamedTrack>);
  const saved = read<NamedTrack[]>(SAVED) ?? [];
  const kept = draft ? [newDraft(draft)] : [];
  let choice = FIRST_OFFERED;
  if (copy) {
    const namesake = saved.find(({ name }) => name === copy.name);
    // The templates had other names then.
    const template = TEMPLATE_TRACKS.findIndex((track) => hasSameBlocks(track, copy.track));
    if (namesake && isSame(namesake, copy)) choice = `saved:${copy.name}`;
    else if (template >= 0) {
      choice = `template:${template + 1}`;
      write(TEMPLATE_DICE, houseRules.value.dice);
    } else {
      // It may be the only copy, even where a saved track has taken its name.
      const isCopied = ({ name, track }: Draft): boolean =>
        isSame({ name: name.trim() || copy.name, track }, copy);
      const own = kept.find(isCopied) ?? newDraft(copy);
      const isLatest = kept.includes(own);
      if (!isLatest) kept.push(own);
      choice = namesake && !isLatest ? `saved:${copy.name}` : `draft:${own.id}`;
    }
  }
  write(DRAFTS, read(DRAFTS) ?? kept);
  write(CHOICE, choice);
}
