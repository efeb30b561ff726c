import type { EmotionsView } from "../../generated/wire";
import type { Lesson } from "../../kit/lesson";
import { t } from "./words";

// The prompt has the child's name and the question, so every tip leaves it be.
export const LESSON: Lesson<EmotionsView> = {
  tips: () =>
    [
      { at: ".emotions-die[data-live]", text: t("tip.roll") },
      { at: '[data-action="next"]', text: t("tip.next") },
      { at: ".emotions-guide ul:has([data-live])", text: t("tip.face"), isOpenChoice: true },
    ].map((tip) => ({ ...tip, keepsPrompt: true })),
};
