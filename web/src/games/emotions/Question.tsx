import type { ComponentChildren, JSX } from "preact";
import type { DrawnCard, EmotionsView, Finale } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { playButton } from "../../kit/focus";
import { Icon } from "../../kit/Icon";
import { markedAs } from "../../kit/other-languages";
import { isOffered } from "../shared/offers";
import { Arrival } from "./art/finales";
import { ChildButton } from "./ChildButton";
import { Guide } from "./Guide";
import { Drawing, FinalePicture, faceOf, NamedFace, Picture } from "./Picture";
import { cardLanguage, onHerTurn, shownText, turnLanguage } from "./turn-language";
import { t } from "./words";
import "./question.css";

interface StageProps {
  table: Table<EmotionsView>;
  onAction(action: string): void;
}

/** A Situation card: its front with the faces to choose from, and then its back. */
export function Question(
  props: StageProps & { card: DrawnCard; aside?: JSX.Element },
): JSX.Element {
  const { table, card, onAction } = props;
  const { view, offers } = table;
  const back = view.stage === "answered" ? card.back : null;
  const felt = back && (back.emotions.includes(view.answer) ? view.answer : back.emotions[0]);
  const face = felt ? faceOf(felt, view.emotions).picture : card.clue?.face;
  const menu = view.emotions.filter(({ name }) => card.clue?.menu.includes(name) ?? true);
  const language = turnLanguage(table);
  const guide = view.guide && (
    <Guide faces={menu} child={card.child} {...{ language, offers, onAction }} />
  );
  const beside = back ? (
    <Back {...props} emotions={back.emotions} words={back.why} />
  ) : (
    (props.aside ?? guide)
  );
  const canAskForClue = isOffered(offers, "clue");
  return (
    <div class={`emotions-question ${beside ? "" : "alone"}`}>
      <BigCard
        key={card.id}
        table={table}
        isAsking={!back}
        words={card.clue?.text || card.situation}
      >
        <Picture picture={card.picture} face={face} />
        {canAskForClue && (
          <ChildButton
            class="button round sun emotions-clue"
            name={onHerTurn(table, () => t("clue"))}
            language={language}
            action="clue"
            onTap={() => onAction("clue")}
          >
            <Icon name="bulb" />
          </ChildButton>
        )}
      </BigCard>
      {beside}
    </div>
  );
}

/** A ship on Earth: first the guess, and then the Emotion card. */
export function Landing(props: StageProps & { finale: Finale | null }): JSX.Element {
  const { table, finale, onAction } = props;
  const { emotions } = table.view;
  return (
    <div class="emotions-question">
      <BigCard key={finale?.emotion} table={table}>
        {finale ? (
          <FinalePicture picture={finale.picture} face={faceOf(finale.emotion, emotions).picture} />
        ) : (
          <span class="picture">
            <Drawing of={Arrival} />
          </span>
        )}
      </BigCard>
      {finale ? (
        <Back {...props} emotions={[finale.emotion]} words={finale.text} />
      ) : (
        <Guide
          faces={emotions}
          language={turnLanguage(table)}
          offers={table.offers}
          onAction={onAction}
        />
      )}
    </div>
  );
}

interface BigCardProps {
  table: Table<EmotionsView>;
  words?: string;
  /** Its words take the focus, so that one Enter too many is noted as no answer and no clue. */
  isAsking?: boolean;
  children: ComponentChildren;
}

function BigCard(props: BigCardProps): JSX.Element {
  return (
    <section class="emotions-card" aria-label={t("card")}>
      <div class="emotions-card-picture">{props.children}</div>
      {props.words && (
        <p
          key={props.words}
          tabindex={0}
          dir="auto"
          {...markedAs(cardLanguage(props.table))}
          {...(props.isAsking && playButton(4))}
        >
          {shownText(props.table, props.words)}
        </p>
      )}
    </section>
  );
}

function Back(props: StageProps & { emotions: string[]; words: string }): JSX.Element {
  const { table, onAction } = props;
  const canGoOn = isOffered(table.offers, "next");
  const [language, child] = [turnLanguage(table), table.view.card?.child];
  const next = onHerTurn(table, () => t("next"));
  return (
    <section class="emotions-back" aria-label={t("card.back")}>
      <div class="emotions-back-faces">
        {props.emotions.map((name) => (
          <NamedFace key={name} {...faceOf(name, table.view.emotions)} {...{ child, language }} />
        ))}
      </div>
      <p tabindex={0} dir="auto" {...markedAs(cardLanguage(table))}>
        {shownText(table, props.words)}
      </p>
      {canGoOn && (
        <ChildButton
          class="button sun big"
          name={next}
          language={language}
          isNamed
          action="next"
          onTap={() => onAction("next")}
        >
          <Icon name="play" />
          {next}
        </ChildButton>
      )}
    </section>
  );
}
