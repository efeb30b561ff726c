import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeckCard, DeckEmotion, SavedDeck } from "../../../client/generated/wire";
import { BUILT_IN, changeDeck, deleteDeck, LONGEST_NAME } from "../../../client/locker";
import { CLASSROOM, go } from "../../../client/router";
import {
  childOn,
  deckLanguage,
  deckName,
  emotionsOf,
  haveOwnWords,
} from "../../../games/emotions/decks";
import { faceOf, NamedFace, Picture } from "../../../games/emotions/Picture";
import { Button } from "../../../kit/Button";
import { withoutIsolates } from "../../../kit/bidi";
import { Icon } from "../../../kit/Icon";
import { newId } from "../../../kit/ids";
import { markedAs, useLanguages } from "../../../kit/other-languages";
import { Progress } from "../../../kit/Progress";
import { truncated } from "../../../kit/text";
import { attempt, useWork } from "../../../kit/work";
import { ConfirmRequest } from "../ConfirmRequest";
import { downloadDeck, downloadDeckFile } from "../files";
import { ImportDialog } from "../import/ImportDialog";
import { t } from "../words";
import { CardDialog } from "./CardDialog";
import { textIn } from "./card-edits";
import { DeckLanguageField } from "./DeckLanguageField";
import { countOf, useStartDeck } from "./DecksPage";
import { EmotionDialog } from "./EmotionDialog";

type Opened = { card: DeckCard } | { emotion: DeckEmotion | null } | "import" | "delete" | null;

export function DeckPage({ saved }: { saved: SavedDeck }): JSX.Element {
  const { id } = saved;
  const deck = { ...saved.deck, name: deckName(saved) };
  const isOwn = id !== BUILT_IN;
  const language = deckLanguage(deck);
  const isAllBuiltIn = !haveOwnWords(deck.cards);
  useLanguages(language);
  const [opened, open] = useState<Opened>(null);
  const onClose = (): void => open(null);
  const addCard = (): void => open({ card: { id: newId(), situation: "", emotions: [] } });
  const work = useWork();
  const saveFile = (): void => {
    if (!work.isBusy) work.run(() => downloadDeckFile(id, deck.name));
  };
  const startDeck = useStartDeck();
  const copy = (): void => {
    const name = withoutIsolates(t("deck.copy_name", { name: deck.name }));
    startDeck({ ...deck, name: truncated(name, LONGEST_NAME) });
  };

  function dialog(): JSX.Element | null {
    if (opened === null) return null;
    if (opened === "import")
      return <ImportDialog into={saved} onImported={onClose} onClose={onClose} />;
    if (opened === "delete") {
      return (
        <ConfirmRequest title={t("deck.delete")} onSure={() => deleteDeck(id)} onClose={onClose}>
          {t("deck.delete_sure", { name: deck.name })}
        </ConfirmRequest>
      );
    }
    if ("card" in opened) return <CardDialog {...{ saved, onClose }} card={opened.card} />;
    return <EmotionDialog {...{ saved, onClose }} emotion={opened.emotion} />;
  }

  return (
    <>
      {!isOwn && <h2>{deck.name}</h2>}
      {isOwn && (
        <div class="deck-heading">
          <Name saved={saved} />
          <DeckLanguageField
            value={isAllBuiltIn ? (deck.language ?? "") : language}
            isOptional={isAllBuiltIn}
            onChange={(chosen) =>
              attempt(() => changeDeck(id, (now) => ({ ...now, language: chosen })))
            }
          />
        </div>
      )}
      {!isOwn && <p>{t("deck.built_in")}</p>}
      <div class="tools">
        {isOwn ? (
          <Button icon="plus" tone="sun" onClick={addCard}>
            {t("deck.add")}
          </Button>
        ) : (
          <Button onClick={copy}>{t("deck.copy")}</Button>
        )}
        <Button icon="print" onClick={() => go(`${CLASSROOM}?page=print&deck=${id}`)}>
          {t("print")}
        </Button>
        {isOwn && (
          <Button icon="upload" onClick={() => open("import")}>
            {t("decks.import")}
          </Button>
        )}
      </div>
      <details>
        <summary>{t("deck.more")}</summary>
        <p class="quiet deck-file-about">{t("deck.file_about")}</p>
        <div class="tools">
          <Button icon="download" onClick={saveFile}>
            {t("deck.save_file")}
          </Button>
          {(["xlsx", "csv"] as const).map((kind) => (
            <Button
              key={kind}
              icon="download"
              onClick={() => attempt(() => downloadDeck(id, deck.name, kind))}
            >
              {t(`export.${kind}`)}
            </Button>
          ))}
          {isOwn && <Button onClick={copy}>{t("deck.copy")}</Button>}
          {isOwn && (
            <Button icon="bin" onClick={() => open("delete")}>
              {t("deck.delete")}
            </Button>
          )}
        </div>
      </details>
      <Progress work={work} />
      {isOwn && (
        <section class="tools own-emotions" aria-label={t("deck.own_emotions")}>
          {deck.emotions?.map((emotion) => (
            <Button key={emotion.name} onClick={() => open({ emotion })}>
              <NamedFace {...emotion} />
            </Button>
          ))}
          <Button icon="plus" onClick={() => open({ emotion: null })}>
            {t("deck.add_emotion")}
          </Button>
        </section>
      )}
      <p class="quiet" role="status">
        {deck.cards.length > 0 ? countOf(deck) : t("deck.empty")}
      </p>
      <ul class="plain-list card-grid">
        {deck.cards.map((card) => (
          <CardTile
            key={card.id}
            {...{ card, saved, language }}
            onEdit={isOwn ? () => open({ card }) : undefined}
          />
        ))}
      </ul>
      {dialog()}
    </>
  );
}

function Name({ saved: { id, deck } }: { saved: SavedDeck }): JSX.Element {
  const rename = (typed: string): void => {
    const name = typed.trim();
    if (name) attempt(() => changeDeck(id, (now) => ({ ...now, name })));
  };
  return (
    <label class="field">
      {t("deck.name")}
      <input
        type="text"
        defaultValue={deck.name}
        maxLength={LONGEST_NAME}
        onChange={({ currentTarget }) => rename(currentTarget.value)}
      />
    </label>
  );
}

interface CardTileProps {
  card: DeckCard;
  saved: SavedDeck;
  language: string;
  onEdit?(): void;
}

function CardTile(props: CardTileProps): JSX.Element {
  const { card, saved, language } = props;
  const situation = textIn(language, card.situation);
  const faces = emotionsOf(saved.deck);
  const toggle = (): Promise<void> =>
    changeDeck(saved.id, (deck) => ({
      ...deck,
      cards: deck.cards.map((one) => (one.id === card.id ? { ...one, hidden: !card.hidden } : one)),
    }));
  const about = (
    <span class="unseen" {...markedAs(language)}>
      {situation}
    </span>
  );
  return (
    <li class={`deck-card ${card.hidden ? "hidden" : ""}`}>
      <Picture picture={card.picture ?? ""} />
      <p dir="auto" {...markedAs(language)}>
        {situation}
      </p>
      {card.voice && (
        <p class="deck-card-voice">
          <Icon name="microphone" />
          {t("card.has_voice")}
        </p>
      )}
      <p class="deck-card-faces">
        {card.emotions.map((name) => (
          <NamedFace key={name} {...faceOf(name, faces)} child={childOn(card)} />
        ))}
      </p>
      <div class="tools">
        <Button
          icon={card.hidden ? "close" : "eye"}
          tone={card.hidden ? "danger" : "plain"}
          onClick={() => attempt(toggle)}
        >
          {t(card.hidden ? "card.show" : "card.hide")} {about}
        </Button>
        {props.onEdit && (
          <Button icon="pencil" onClick={props.onEdit}>
            {t("card.edit")} {about}
          </Button>
        )}
      </div>
    </li>
  );
}
