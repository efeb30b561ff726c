import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoxParts, SavedDeck } from "../../../client/generated/wire";
import { BUILT_IN } from "../../../client/locker";
import { deckLanguage, deckName, emotionsOf, usualEmotions } from "../../../games/emotions/decks";
import { EmotionPicker } from "../../../games/emotions/EmotionPicker";
import { photosLoaded } from "../../../games/emotions/LockerPhoto";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/Choice";
import { Select } from "../../../kit/fields";
import { inLanguage, pageLanguage } from "../../../kit/language";
import { useLanguages, wordable } from "../../../kit/other-languages";
import { remembered } from "../../../kit/storage";
import { t } from "../words";
import { cardPages } from "./cards";
import { BoardPage, GuidePage, RulesPage } from "./posters";
import "./print.css";

const THINGS = ["cards", "board", "guide", "rules"] as const;
const PAPERS = ["a4", "letter"] as const;
const USES_LETTER = /-(US|CA|MX|PH)\b/;

const paper = remembered<(typeof PAPERS)[number]>(
  "paper",
  USES_LETTER.test(navigator.language) ? "letter" : "a4",
);

interface PrintPageProps {
  decks: SavedDeck[];
  parts: BoxParts;
  /** The deck that is chosen at first. */
  first?: string;
}

export function PrintPage({ decks, parts, first }: PrintPageProps): JSX.Element | null {
  const [thing, setThing] = useState<(typeof THINGS)[number]>("cards");
  const [choice, setChoice] = useState<{ deck: string; emotions?: string[] }>({
    deck: first ?? BUILT_IN,
  });
  const deck = decks.find(({ id }) => id === choice.deck)?.deck;
  const language = deck ? deckLanguage(deck) : pageLanguage;
  useLanguages(language);
  if (!deck) return null;
  const emotions = choice.emotions ?? usualEmotions(deck);
  const faces = emotionsOf(deck).filter(({ name }) => emotions.includes(name));
  const pages = {
    cards: () => inLanguage(wordable(language), () => cardPages(deck, faces, parts.finales)),
    board: () => [<BoardPage key="board" route={parts.route} />],
    guide: () => [<GuidePage key="guide" faces={faces} language={wordable(language)} />],
    rules: () => [<RulesPage key="rules" />],
  }[thing]();
  return (
    <>
      <div class="panel print-choices screen-only">
        <Choice
          legend={t("print.what")}
          titled
          options={THINGS.map((value) => ({ value, label: t(`print.${value}`) }))}
          value={thing}
          onChange={setThing}
        />
        <Choice
          legend={t("print.paper")}
          titled
          options={PAPERS.map((value) => ({ value, label: t(`print.${value}`) }))}
          value={paper.value}
          onChange={(value) => {
            paper.value = value;
          }}
        />
        {(thing === "cards" || thing === "guide") && (
          <>
            <Select
              label={t("print.deck")}
              value={choice.deck}
              options={decks.map((saved) => [saved.id, deckName(saved)])}
              onChange={(id) => setChoice({ deck: id })}
            />
            <EmotionPicker
              legend={t("print.emotions")}
              faces={emotionsOf(deck)}
              chosen={emotions}
              onChange={(chosen) => setChoice({ ...choice, emotions: chosen })}
            />
          </>
        )}
        <p>
          {t("print.how", { pages: pages.length })} {thing === "cards" && t("print.duplex")}
        </p>
        <div class="tools">
          <Button icon="print" tone="sun" big onClick={() => photosLoaded().then(() => print())}>
            {t("print.go")}
          </Button>
        </div>
      </div>
      <section class="papers" data-paper={paper.value} aria-label={t("print.preview")}>
        {pages.map((page, number) => (
          <div key={`${thing} ${number}`} class="paper">
            {page}
          </div>
        ))}
      </section>
    </>
  );
}
