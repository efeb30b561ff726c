import type { EmotionsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { listOf } from "../../kit/words";
import { idlePrompt } from "../shared/idle-prompt";
import { t } from "./words";

/** What to do now. Nothing here ever tells a child off. */
export function promptFor(table: Table<EmotionsView>, away: number[], isFlying: boolean): string {
  const { view } = table;
  const name = table.seats[view.active]?.name ?? "";
  const idle = idlePrompt(table, view.active, away, t("prompt.over"));
  if (idle) return idle;
  if (isFlying) return t("prompt.flying", { name, die: view.die });
  switch (view.stage) {
    case "asking":
      return question(view, name);
    case "answered":
      if (view.result === "accepted" || view.result === "shown") return t(`prompt.${view.result}`);
      return t("prompt.matched", { emotion: view.answer });
    case "guessing":
      return t("prompt.guess", { name });
    case "arrived":
      return t(view.answer === view.finale?.emotion ? "prompt.guessed" : "prompt.arrived", {
        name,
      });
    default:
      return t("prompt.roll", { name });
  }
}

function question({ card, guide }: EmotionsView, name: string): string {
  if (!card?.clue) return t("prompt.ask", { name });
  const [first = "", second = ""] = card.clue.menu;
  return t(guide ? "prompt.clue" : "prompt.clue_spoken", { name, first, second });
}

/** The card that is showing, read out with its prompt. */
export function narration(table: Table<EmotionsView>): string {
  const { card, finale, stage, result } = table.view;
  const prompt = promptFor(table, [], false);
  if (table.status !== "playing") return "";
  if (finale) return `${t("spoken.alien", { emotion: finale.emotion })} ${prompt}`;
  if (!card) return prompt;
  if (stage === "asking" || !card.back)
    return `${asSentence(card.clue?.text || card.situation)} ${prompt}`;
  // A child who has been asked why is left to say it.
  if (result !== "shown") return prompt;
  const emotions = listOf(card.back.emotions, "disjunction");
  return `${prompt} ${t("spoken.back", { emotions })} ${card.back.why}`;
}

/** A voice runs on without a full stop, which a grown-up's own card may lack. */
function asSentence(text: string): string {
  return /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;
}
