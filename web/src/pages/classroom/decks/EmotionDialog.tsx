import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Deck, DeckEmotion, SavedDeck } from "../../../client/generated/wire";
import { changeDeck, contents } from "../../../client/locker";
import { feelingNamed, feelingWord } from "../../../games/emotions/card-words";
import { emotionsOf } from "../../../games/emotions/decks";
import { UserFacingError } from "../../../kit/errors";
import { TextField } from "../../../kit/fields";
import { useWork } from "../../../kit/work";
import { EditDialog } from "../EditDialog";
import { t } from "../words";
import { FaceChoice, likeliestFace } from "./FaceChoice";

interface EmotionDialogProps {
  saved: SavedDeck;
  /** Null for a new one. */
  emotion: DeckEmotion | null;
  onClose(): void;
}

export function EmotionDialog({ saved, emotion, onClose }: EmotionDialogProps): JSX.Element {
  const old = emotion?.name;
  const shown = feelingWord(old ?? "");
  const [typed, setTyped] = useState(shown);
  const [picked, setPicked] = useState(emotion?.picture);
  const work = useWork();
  const tidy = typed.toLowerCase().trim().replace(/\s+/g, " ");
  const name = old && tidy === shown ? old : feelingNamed(tidy);
  const picture = picked ?? likeliestFace(name);
  const isChanged = typed !== shown || picked !== emotion?.picture;
  const uses = saved.deck.cards.filter((card) => card.emotions.some((one) => one === old)).length;
  const others = (deck: Deck): DeckEmotion[] =>
    (deck.emotions ?? []).filter((one) => one.name !== old);

  async function save(): Promise<void> {
    if (!name || name.includes(",")) throw new UserFacingError(t("emotion.needs"));
    if (name !== old && emotionsOf(saved.deck).some((one) => one.name === name)) {
      throw new UserFacingError(t("emotion.taken"));
    }
    await changeDeck(saved.id, (deck) => ({
      ...deck,
      emotions: [...others(deck), { name, picture }],
      cards: deck.cards.map((card) => ({
        ...card,
        emotions: card.emotions.map((one) => (one === old ? name : one)),
      })),
    }));
    onClose();
  }

  const remove = (): Promise<void> =>
    changeDeck(saved.id, (deck) => ({ ...deck, emotions: others(deck) })).then(onClose);
  const onDelete = emotion && uses === 0 ? () => work.run(remove) : undefined;
  return (
    <EditDialog
      title={t("emotion.title")}
      staysOpen
      onSave={save}
      {...{ isChanged, work, onDelete, onClose }}
    >
      <TextField
        label={t("emotion.name")}
        value={typed}
        longest={contents.value?.limits.emotion}
        onChange={setTyped}
      />
      <FaceChoice legend={t("emotion.picture")} {...{ picture, work }} onChange={setPicked} />
      {uses > 0 && <p class="quiet">{t("emotion.in_use", { cards: uses })}</p>}
    </EditDialog>
  );
}
