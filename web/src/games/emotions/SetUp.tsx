import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Created, NewTable } from "../../client/generated/wire";
import { contents, loadLocker } from "../../client/locker";
import { CLASSROOM, go } from "../../client/router";
import { Button } from "../../kit/Button";
import { Select } from "../../kit/fields";
import { FEELINGS } from "./art/people";
import { deckName, emotionsOf, showingCards } from "./decks";
import { EmotionPicker } from "./EmotionPicker";
import { KnownNames } from "./KnownNames";
import { openLocker } from "./key/KeyQuestion";
import { LockerPhoto } from "./LockerPhoto";
import { openLesson } from "./open-lesson";
import { PhotoSource } from "./Picture";
import { chooseEmotions, chosenDeck, completeStoredChoice, today } from "./today";
import { t } from "./words";
import "./set-up.css";

/** How many of the built-in emotions each level has. */
const LEVELS = [4, 6, 8];

export async function createTable({ seats, options, settings }: NewTable): Promise<Created> {
  await openLocker();
  return openLesson({ seats, settings, options });
}

export function Fields({ names }: { names: string[] }): JSX.Element {
  return (
    <>
      <KnownNames names={names} />
      <Today />
    </>
  );
}

export function Today(): JSX.Element {
  useEffect(() => {
    // A failure is told when Play is tapped.
    loadLocker().catch(() => undefined);
  }, []);
  const { id, deck, ownDeck, emotions } = today();
  const decks = contents.value?.decks ?? [];
  useEffect(completeStoredChoice, [deck]);
  const name = ownDeck?.name ?? t("set_up.built_in");
  const ownCards = ownDeck ? showingCards(ownDeck) : [];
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
            onChange={chooseEmotions}
          />
        </PhotoSource.Provider>
        <div class="buttons">
          {LEVELS.map((count, place) => (
            <Button key={count} onClick={() => chooseEmotions(FEELINGS.slice(0, count))}>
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
