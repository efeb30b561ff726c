// What is read aloud. A class hears it at every turn, so it is shorter than what is written.
import type { EmotionsView, Sentence } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import type { Phrase } from "../../kit/voice/phrases";
import { listOf } from "../../kit/words";
import { cardText, feelingWord, feelingWords } from "./card-words";
import { crewOf, named, pilotOf } from "./crew";
import { promptFor } from "./prompts";
import { awaitsWords, cardLanguage, onHerTurn, turnLanguage } from "./turn-language";
import { paramsOf, t } from "./words";

/** What has just happened, if it is worth saying. The result tells how a game ended. */
export function news(event: Sentence, table: Table<EmotionsView>): Phrase[] {
  return [{ text: onHerTurn(table, () => newsText(event, table)), language: turnLanguage(table) }];
}

function newsText(event: Sentence, table: Table<EmotionsView>): string {
  const { view } = table;
  const roll = paramsOf(event, "rolled");
  if (roll) return t("spoken.rolled", { die: roll.die });
  switch (event.key) {
    case "halted":
    case "boosted":
    case "swallowed":
    case "called_home":
      return t(`spoken.${event.key}`);
    case "landed":
      return t("spoken.landed", named(crewOf(table, view.active)));
    case "ended":
      return say(event);
    default:
      return "";
  }
}

/** The card that is showing, and what to do. */
export function narration(table: Table<EmotionsView>): Phrase[] {
  const { card, finale, stage, result } = table.view;
  if (table.status !== "playing" || awaitsWords(table)) return [];
  const ours = (text: string): Phrase => ({ text, language: turnLanguage(table) });
  const cards = (text: string): Phrase => ({ text, language: cardLanguage(table) });
  return onHerTurn(table, () => {
    if (finale) {
      return [ours(t("spoken.alien", { emotion: feelingWord(finale.emotion), child: "other" }))];
    }
    if (card && stage === "asking") {
      const story = cardText(card.clue?.text || card.situation);
      return [cards(withFullStop(story)), ours(instruction(table))];
    }
    // A child who has been asked why is left to say it.
    if (result !== "shown" || !card?.back) return [ours(instruction(table))];
    const emotions = listOf(feelingWords(card.back.emotions, card.child), "disjunction");
    return [ours(t("spoken.back", { emotions })), cards(cardText(card.back.why))];
  });
}

/** The first round teaches a turn with the whole prompt. After that, a word or two will do. */
function instruction(table: Table<EmotionsView>): string {
  const { view } = table;
  if (view.stage === "guessing") return t("spoken.guess");
  if (view.is_first_round) return promptFor(table, [], false);
  if (view.stage === "asking") return question(view);
  if (view.result === "accepted") return t("spoken.accepted");
  if (view.result)
    return t("spoken.matched", { emotion: feelingWord(view.answer, view.card?.child) });
  return t("spoken.roll", { name: pilotOf(table).name });
}

function question({ card, guide }: EmotionsView): string {
  if (!guide || !card?.clue) return t("spoken.ask");
  const [first = "", second = ""] = feelingWords(card.clue.menu, card.child);
  return t("spoken.clue", { first, second });
}

/** A voice runs on without a full stop, which a grown-up's own card may lack. */
function withFullStop(text: string): string {
  return /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;
}
