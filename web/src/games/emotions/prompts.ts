import type { EmotionsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { idlePrompt } from "../shared/idle-prompt";
import { feelingWord, feelingWords } from "./card-words";
import { crewOf, named, pilotOf } from "./crew";
import { t } from "./words";

/** What to do now. Nothing here ever tells a child off. */
export function promptFor(table: Table<EmotionsView>, away: number[], isFlying: boolean): string {
  const { view } = table;
  const { name } = pilotOf(table);
  const crew = named(crewOf(table, view.active));
  const idle = idlePrompt(table, view.active, away, t("prompt.over"));
  if (idle) return idle;
  if (isFlying && view.is_called_home) return t("prompt.flying_home", crew);
  if (isFlying) return t("prompt.flying", { name, die: view.die });
  switch (view.stage) {
    case "asking":
      return question(view, name);
    case "answered":
      if (view.result === "accepted" || view.result === "shown") return t(`prompt.${view.result}`);
      return t("prompt.matched", { emotion: feelingWord(view.answer, view.card?.child) });
    case "guessing":
      return t("prompt.guess", crew);
    case "arrived":
      return view.answer === view.finale?.emotion ? t("prompt.guessed") : t("prompt.arrived", crew);
    default:
      return t("prompt.roll", { name });
  }
}

function question({ card, guide }: EmotionsView, name: string): string {
  if (!card?.clue) return t("prompt.ask", { name });
  const [first = "", second = ""] = feelingWords(card.clue.menu, card.child);
  return t(guide ? "prompt.clue" : "prompt.clue_spoken", { name, first, second });
}
