import type { JSX } from "preact";
import type { Deck, DeckCard, EmotionCard, EmotionFace } from "../../../client/generated/wire";
import { Earth } from "../../../games/emotions/art/earth";
import { cardText, feelingWord } from "../../../games/emotions/card-words";
import { childOn, deckLanguage, showingCards } from "../../../games/emotions/decks";
import { FinalePicture, NamedFace, Picture } from "../../../games/emotions/Picture";
import { Art } from "../../../kit/Art";
import { directionOf, language } from "../../../kit/language";
import { t } from "../words";

const PER_PAGE = 6;

interface Sides {
  front: JSX.Element;
  back: JSX.Element;
}

/** Fronts and backs by turns. print.css mirrors each page of backs, to lie behind its fronts. */
export function cardPages(deck: Deck, faces: EmotionFace[], finales: EmotionCard[]): JSX.Element[] {
  const lang = deckLanguage(deck);
  const cards = [
    ...showingCards(deck).flatMap((card) => situationSides(card, faces)),
    ...faces.map((face) => finaleSides(face, finales)),
  ];
  return Array.from({ length: Math.ceil(cards.length / PER_PAGE) }).flatMap((_, page) =>
    (["front", "back"] as const).map((side) => (
      <div key={side} class="printed-cards" data-side={side}>
        {cards.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map((card, place) => (
          <div key={place} lang={lang} dir={directionOf(language())}>
            {card[side]}
          </div>
        ))}
      </div>
    )),
  );
}

/** Long texts are set smaller, so that none is cut off. */
function fitting(letters: number, roomFor: number): { fontSize: string } {
  return { fontSize: `${Math.min(1, Math.sqrt(roomFor / Math.max(1, letters)))}em` };
}

function situationSides(card: DeckCard, faces: EmotionFace[]): Sides[] {
  const listed = card.emotions.flatMap((name) => faces.filter((face) => face.name === name));
  if (listed.length === 0) return [];
  const [situation, clue, why] = [
    cardText(card.situation),
    cardText(card.clue),
    cardText(card.why),
  ];
  const front = (
    <>
      <Picture picture={card.picture ?? ""} />
      <p dir="auto" style={fitting(situation.length, 100)}>
        {situation}
      </p>
    </>
  );
  const back = (
    <>
      <div class="printed-faces" style={fitting(listed.length ** 2, 9)}>
        {listed.map((face) => (
          <NamedFace key={face.name} {...face} child={childOn(card)} language={language()} />
        ))}
      </div>
      <div dir="auto" style={fitting(clue.length + why.length, 220)}>
        <p>{why}</p>
        {clue && <p class="printed-clue">{t("print.clue", { clue })}</p>}
      </div>
    </>
  );
  return [{ front, back }];
}

function finaleSides(face: EmotionFace, finales: EmotionCard[]): Sides {
  const finale = finales.find(({ emotion }) => emotion === face.name);
  const front = (
    <>
      <Art class="printed-earth">
        <Earth />
      </Art>
      <p>{t("print.finale")}</p>
    </>
  );
  const back = (
    <>
      <FinalePicture picture={finale?.picture ?? ""} face={face.picture} />
      <p>
        <b>{t("print.feeling", { name: feelingWord(face.name) })}</b>{" "}
        {cardText(finale?.text) || t("print.own_finale")}
      </p>
    </>
  );
  return { front, back };
}
