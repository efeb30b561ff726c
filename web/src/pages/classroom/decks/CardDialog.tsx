import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeckCard, SavedDeck } from "../../../client/generated/wire";
import { changeDeck, contents } from "../../../client/locker";
import { site } from "../../../client/site";
import { cardText, PICTURED } from "../../../games/emotions/card-words";
import { builtInCards, childOn, deckLanguage, emotionsOf } from "../../../games/emotions/decks";
import { EmotionPicker } from "../../../games/emotions/EmotionPicker";
import { Picture } from "../../../games/emotions/Picture";
import { Button } from "../../../kit/Button";
import { Dialog } from "../../../kit/Dialog";
import { UserFacingError } from "../../../kit/errors";
import { Select, TextField } from "../../../kit/fields";
import { useWork } from "../../../kit/work";
import { ConfirmRequest } from "../ConfirmRequest";
import { EditDialog } from "../EditDialog";
import { t } from "../words";
import { realEdits, type TEXT_FIELDS, textIn, withCards } from "./card-edits";
import { PhotoButton } from "./PhotoButton";
import { isUnderWay, type VoiceActivity, VoiceField } from "./VoiceField";

interface CardDialogProps {
  saved: SavedDeck;
  card: DeckCard;
  onClose(): void;
}

export function CardDialog({ saved, card, onClose }: CardDialogProps): JSX.Element {
  // Only what is edited is saved, so that another device's change to the same card is kept.
  const [typed, setEdits] = useState<Partial<DeckCard>>({});
  const language = deckLanguage(saved.deck);
  const edits = realEdits(card, typed, language);
  const draft = { ...card, ...edits };
  const [asking, setAsking] = useState<"drawing" | "delete" | null>(null);
  const [activity, setActivity] = useState<VoiceActivity>("idle");
  const work = useWork();
  const set = (fields: Partial<DeckCard>): void => setEdits((now) => ({ ...now, ...fields }));
  // As a job, so that it clears the request to stop recording first.
  const setVoice = (voice: string): Promise<void> => work.run(async () => set({ voice }));
  const isThis = ({ id }: DeckCard): boolean => id === card.id;
  const changeCards = (change: (cards: DeckCard[]) => DeckCard[]): Promise<void> =>
    changeDeck(saved.id, (deck) => withCards(deck, change(deck.cards))).then(onClose);

  async function save(): Promise<void> {
    if (isUnderWay(activity)) throw new UserFacingError(t("voice.unfinished"));
    if (!draft.situation.trim() || draft.emotions.length === 0)
      throw new UserFacingError(t("card.needs"));
    await changeCards((cards) =>
      cards.some(isThis)
        ? cards.map((one) => (isThis(one) ? { ...one, ...edits } : one))
        : [...cards, draft],
    );
  }

  const text = (field: (typeof TEXT_FIELDS)[number]): JSX.Element => (
    <TextField
      label={t(`card.${field}`)}
      value={typed[field] ?? textIn(language, card[field])}
      language={language}
      longest={contents.value?.limits.text}
      isLong
      onChange={(value) => set({ [field]: value })}
    />
  );
  const isChanged = Object.keys(edits).length > 0 || isUnderWay(activity);
  const onDelete = saved.deck.cards.some(isThis) ? () => setAsking("delete") : undefined;
  return (
    <>
      <EditDialog
        title={t("card.title")}
        staysOpen
        onSave={save}
        {...{ isChanged, work, onDelete, onClose }}
      >
        {text("situation")}
        <EmotionPicker
          legend={t("card.emotions")}
          faces={emotionsOf(saved.deck)}
          child={childOn(draft)}
          chosen={draft.emotions}
          onChange={(emotions) => set({ emotions })}
        />
        <div class="card-form">
          <Picture picture={draft.picture ?? ""} />
          <div class="buttons">
            <PhotoButton work={work} onStored={(picture) => set({ picture })} />
            <Button onClick={() => setAsking("drawing")}>{t("picture.drawing")}</Button>
            {draft.picture && (
              <Button onClick={() => set({ picture: "" })}>{t("picture.none")}</Button>
            )}
          </div>
          <p class="quiet">{t(site ? "picture.privacy_site" : "picture.privacy")}</p>
        </div>
        <VoiceField
          voice={draft.voice ?? ""}
          activity={activity}
          onActivity={setActivity}
          onChange={setVoice}
        />
        <Select
          label={t("card.child")}
          value={childOn(draft)}
          options={PICTURED.map((child) => [child, t(`card.child.${child}`)])}
          onChange={(chosen) => set({ child: PICTURED.find((child) => child === chosen) })}
        />
        {text("clue")}
        {text("why")}
      </EditDialog>
      {asking === "drawing" && (
        <Drawings onPick={(picture) => set({ picture })} onClose={() => setAsking(null)} />
      )}
      {asking === "delete" && (
        <ConfirmRequest
          title={t("delete")}
          onSure={() => changeCards((cards) => cards.filter((one) => !isThis(one)))}
          onClose={() => setAsking(null)}
        >
          {t("card.delete_sure")}
        </ConfirmRequest>
      )}
    </>
  );
}

function Drawings(props: { onPick(picture: string): void; onClose(): void }): JSX.Element {
  const pick = (picture: string): void => {
    props.onPick(picture);
    props.onClose();
  };
  return (
    <Dialog title={t("picture.drawing")} onClose={props.onClose}>
      <div class="drawings">
        {builtInCards().map(({ picture = "", situation }) => (
          <button
            key={picture}
            type="button"
            aria-label={cardText(situation)}
            onClick={() => pick(picture)}
          >
            <Picture picture={picture} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
