import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { callOnce } from "../../client/connection";
import type { Created, Deck, NewLesson, NewTable } from "../../client/generated/wire";
import { BUILT_IN, contents, loadLocker, withKey } from "../../client/locker";
import { CLASSROOM, go } from "../../client/router";
import { Button } from "../../kit/Button";
import { UserFacingError } from "../../kit/errors";
import { Select } from "../../kit/fields";
import { remembered } from "../../kit/storage";
import { FEELINGS } from "./art/people";
import { deckName, emotionsOf, emotionsOnCards, showingCards, usualEmotions } from "./decks";
import { EmotionPicker } from "./EmotionPicker";
import { openLocker } from "./key/KeyQuestion";
import { LockerPhoto } from "./LockerPhoto";
import { LESSON_OPTIONS } from "./lesson-options";
import { PhotoSource } from "./Picture";
import { t } from "./words";
import "./set-up.css";

/** How many of the built-in emotions each level has. */
const LEVELS = [4, 6, 8];
const USUAL_LEVEL = 6;

const chosenDeck = remembered("emotions-deck", BUILT_IN);
/** By deck. A deck that has none is played with its usual ones. */
const chosenEmotions = remembered<Record<string, string[]>>("emotions-today", {});
/** By deck: the emotions that were on its cards at the time. Any that come later join in. */
const offeredEmotions = remembered<Record<string, string[]>>("emotions-offered", {});

export function today(): { id: string; deck: Deck | undefined; emotions: string[] } {
  const saved = contents.value?.decks.find(({ id }) => id === chosenDeck.value);
  const [id, deck] = [saved?.id ?? BUILT_IN, saved?.deck];
  const usual = deck && id !== BUILT_IN ? usualEmotions(deck) : FEELINGS.slice(0, USUAL_LEVEL);
  const known = emotionsOf(deck).map(({ name }) => name);
  const offered = offeredEmotions.value[id];
  const later = onOwnCards(id, deck).filter((name) => offered && !offered.includes(name));
  const chosen = new Set([...(chosenEmotions.value[id] ?? usual), ...later]);
  const emotions = [...chosen].filter((name) => known.includes(name));
  return { id, deck, emotions };
}

function onOwnCards(id: string, deck: Deck | undefined): string[] {
  return deck && id !== BUILT_IN ? emotionsOnCards(deck) : [];
}

/** The table belongs to this browser's key. */
export async function createTable({ seats, options, settings }: NewTable): Promise<Created> {
  await openLocker();
  const { id, emotions } = today();
  // To the server, none at all would mean the usual ones.
  if (emotions.length === 0) throw new UserFacingError(t("set_up.none"));
  const lesson: NewLesson = {
    seats,
    settings,
    deck: id,
    options: { ...options, ...LESSON_OPTIONS, emotions },
  };
  return callOnce("POST /api/classroom/tables", (id) => ({ body: { ...lesson, id } }), withKey());
}

export function Fields(): JSX.Element {
  useEffect(() => {
    // A failure is told when Play is tapped.
    loadLocker().catch(() => undefined);
  }, []);
  const { id, deck, emotions } = today();
  const decks = contents.value?.decks ?? [];
  const choose = (names: string[]): void => {
    chosenEmotions.value = { ...chosenEmotions.value, [id]: names };
    offeredEmotions.value = { ...offeredEmotions.value, [id]: onOwnCards(id, deck) };
  };
  useEffect(() => {
    // A choice that was stored without what was on offer counts as made now.
    if (deck && chosenEmotions.value[id] && !offeredEmotions.value[id]) choose(emotions);
  }, [deck]);
  const name = deck && id !== BUILT_IN ? deck.name : t("set_up.built_in");
  const ownCards = deck && id !== BUILT_IN ? showingCards(deck) : [];
  const out = ownCards.filter(
    (card) => !card.emotions.some((one) => emotions.includes(one)),
  ).length;
  return (
    <details>
      <summary>
        {t(out > 0 ? "set_up.summary_out" : "set_up.summary", {
          count: emotions.length,
          deck: name,
          out,
        })}
      </summary>
      <div class="emotions-set-up">
        {decks.length > 1 && (
          <Select
            label={t("set_up.deck")}
            value={id}
            options={decks.map((saved) => [saved.id, deckName(saved)])}
            onChange={(chosen) => {
              chosenDeck.value = chosen;
            }}
          />
        )}
        <PhotoSource.Provider value={LockerPhoto}>
          <EmotionPicker
            legend={t("set_up.emotions")}
            faces={emotionsOf(deck)}
            chosen={emotions}
            onChange={choose}
          />
        </PhotoSource.Provider>
        <div class="buttons">
          {LEVELS.map((count, place) => (
            <Button key={count} onClick={() => choose(FEELINGS.slice(0, count))}>
              {t("set_up.level", { level: place + 1, count })}
            </Button>
          ))}
        </div>
        <Button icon="pencil" guarded onClick={() => go(`${CLASSROOM}?deck=${id}`)}>
          {t("set_up.edit")}
        </Button>
      </div>
    </details>
  );
}
