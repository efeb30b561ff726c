import type { Deck, SheetCard, SheetReading } from "../../../client/generated/wire";
import { LONGEST_NAME } from "../../../client/locker";
import { say } from "../../../client/wording";
import { feelingWords } from "../../../games/emotions/card-words";
import { emotionsOf, haveOwnWords } from "../../../games/emotions/decks";
import { FACES, PHOTO } from "../../../games/emotions/Picture";
import { pageLanguage } from "../../../kit/language";
import { truncated } from "../../../kit/text";
import { listOf } from "../../../kit/words";
import { likeliestFace } from "../decks/FaceChoice";
import { withoutExtension } from "../files";
import type { PreviewCard } from "./CardRows";
import { counterparts, type Incoming, merged } from "./merging";
import { type Found, picturesFor, storedPictures } from "./pictures";
import type { Preview } from "./preview";
import { t } from "./words";

/** What the teacher has chosen that the server's reading does not depend on. */
export interface Choices {
  photos: File[];
  photoByRow: Record<number, File>;
  faces: Map<string, string>;
  dropsOthers: boolean;
  language?: string;
}

/** A file's cards, on their way into a deck. */
export interface Draft {
  cards: PreviewCard[];
  warnings: string[];
  /** How many of the deck's cards the file does not have. */
  others: number;
  /** What the deck will be in. It is empty if the deck has settled that, or needs none. */
  language: string;
  faceFor(emotion: string): string;
  /** `stored` has the name under which each of the cards' photos has been stored. */
  applyTo(deck: Deck, stored: Map<File, string>): Deck;
}

export function draftOf({ upload, reading }: Preview, choices: Choices, into?: Deck): Draft {
  const pictures = picturesFor(
    [...reading.cards, ...reading.other_rows].map(({ picture }) => picture),
    choices.photos,
  );
  const found = reading.cards.map(
    ({ row, picture }) => choices.photoByRow[row] ?? pictures.find(picture),
  );
  const incoming = (nameOf: (photo: File) => string | undefined): Incoming[] =>
    reading.cards.map((card, place) => {
      const picture = found[place];
      return asIncoming(card, picture instanceof File ? nameOf(picture) : picture, reading);
    });
  const olds = counterparts(
    into?.cards ?? [],
    incoming(({ name }) => name),
  );
  const cards = reading.cards.map((card, place) => {
    const shows: Found = found[place] || olds[place]?.picture || "";
    return { ...card, shows, updates: olds[place] !== undefined };
  });

  const declared = new Map(Object.entries(reading.faces));
  const usable = storedPictures();
  const known = emotionsOf(into);
  const faceFor = (name: string): string =>
    known.find((face) => face.name === name)?.picture ??
    choices.faces.get(name) ??
    [declared.get(name)].find(
      (one) => FACES.some((face) => face === one) || (one && usable.has(one)),
    ) ??
    likeliestFace(name);

  const noPicture = ({ row, picture }: SheetCard): string => {
    const absent = picture.startsWith(PHOTO) ? "photo_elsewhere" : "no_picture";
    return t(pictures.isUnclear(picture) ? "unclear_picture" : absent, { row, picture });
  };
  const warnings = [
    ...reading.warnings.map(say),
    ...cards.filter((card, place) => found[place] === undefined && !card.shows).map(noPicture),
    ...lookAlikes(reading, faceFor),
  ];

  const isSettled = into && (into.language || haveOwnWords(into.cards));
  const needsLanguage = !isSettled && haveOwnWords(reading.cards);
  const language = needsLanguage ? (choices.language ?? likeliestLanguage(reading)) : "";

  function applyTo(deck: Deck, stored: Map<File, string>): Deck {
    const isRemapped = (name: string): boolean =>
      reading.synonyms.some(({ word }) => word === name);
    const wanted = [...declared.keys()].filter((name) => !isRemapped(name));
    const added = [...new Set([...wanted, ...cards.flatMap((card) => card.emotions)])]
      .filter((name) => emotionsOf(deck).every((face) => face.name !== name))
      .map((name) => ({ name, picture: faceFor(name) }));
    const fileName = truncated(withoutExtension(upload.name), LONGEST_NAME);
    return {
      name: deck.name || fileName || t("deck_name"),
      // A new deck has cards already only if an earlier try was saved, and its answer lost.
      cards: merged(
        deck.cards,
        incoming((photo) => stored.get(photo)),
        choices.dropsOthers || !into,
      ),
      emotions: [...(deck.emotions ?? []), ...added],
      language: language || deck.language,
    };
  }

  const others = (into?.cards.length ?? 0) - olds.filter(Boolean).length;
  return { cards, warnings, others, language, faceFor, applyTo };
}

function likeliestLanguage({ languages }: SheetReading): string {
  return languages.includes(pageLanguage) ? pageLanguage : (languages[0] ?? pageLanguage);
}

function asIncoming(card: SheetCard, picture: string | undefined, reading: SheetReading): Incoming {
  const has = (field: string): boolean => reading.columns.some((one) => one.field === field);
  return {
    situation: card.situation,
    emotions: card.emotions,
    ...(has("clue") && { clue: card.clue }),
    ...(has("why") && { why: card.why }),
    ...(has("hidden") && { hidden: card.hidden ?? false }),
    ...(picture && { picture }),
  };
}

function lookAlikes(reading: SheetReading, faceFor: (emotion: string) => string): string[] {
  const fresh = [...new Set(reading.new_emotions.map(({ emotion }) => emotion))];
  const names = fresh.filter((name) =>
    fresh.some((other) => other !== name && faceFor(other) === faceFor(name)),
  );
  return names.length > 0 ? [t("same_face", { names: listOf(feelingWords(names), "unit") })] : [];
}
