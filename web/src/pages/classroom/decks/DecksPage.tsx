import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Deck, SavedDeck } from "../../../client/generated/wire";
import { changeDeck } from "../../../client/locker";
import { CLASSROOM, go } from "../../../client/router";
import { deckName } from "../../../games/emotions/decks";
import { Picture } from "../../../games/emotions/Picture";
import { Button } from "../../../kit/Button";
import { FileButton } from "../../../kit/FileButton";
import { newId } from "../../../kit/ids";
import { pageLanguage } from "../../../kit/language";
import { Progress } from "../../../kit/Progress";
import { attempt, useWork } from "../../../kit/work";
import { BackupReminder } from "../BackupReminder";
import { openDeckFile } from "../files";
import { ImportDialog } from "../import/ImportDialog";
import { t } from "../words";
import "./decks.css";

function openDeck(id: string): void {
  go(`${CLASSROOM}?deck=${id}`);
  scrollTo(0, 0);
}

/** However often it is called from one page, it makes one deck. */
export function useStartDeck(): (deck: Deck) => void {
  const [id] = useState(newId);
  return (deck) => attempt(() => changeDeck(id, () => deck).then(() => openDeck(id)));
}

export function countOf({ cards }: Deck): string {
  const hidden = cards.filter((card) => card.hidden).length;
  return t(hidden ? "decks.count_hidden" : "decks.count", { cards: cards.length, hidden });
}

export function DecksPage({ decks }: { decks: SavedDeck[] }): JSX.Element {
  const [isImporting, setImporting] = useState(false);
  const startDeck = useStartDeck();
  const work = useWork();
  const startEmpty = (): void =>
    startDeck({ name: t("decks.new_name"), cards: [], language: pageLanguage });
  return (
    <>
      <div class="tools">
        <Button icon="plus" tone="sun" onClick={startEmpty}>
          {t("decks.new")}
        </Button>
        <Button icon="upload" onClick={() => setImporting(true)}>
          {t("decks.import")}
        </Button>
        <FileButton
          label={t("decks.open_file")}
          onFiles={([file]) => work.run(() => openDeckFile(file).then(openDeck))}
        />
      </div>
      <Progress work={work} />
      <ul class="plain-list card-grid">
        {decks.map(({ id, deck }) => (
          <li key={id}>
            <button type="button" class="deck-card deck-pile" onClick={() => openDeck(id)}>
              <Picture picture={deck.cards[0]?.picture ?? ""} />
              <b dir="auto">{deckName({ id, deck })}</b>
              <span>{countOf(deck)}</span>
            </button>
          </li>
        ))}
      </ul>
      <BackupReminder />
      {isImporting && <ImportDialog onImported={openDeck} onClose={() => setImporting(false)} />}
    </>
  );
}
