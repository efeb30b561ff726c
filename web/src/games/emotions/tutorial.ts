import type { EmotionsView } from "../../client/generated/wire";
import type { Tutorial } from "../shared/tutorial";
import { t } from "./words";

// The prompt has the child's name and the question, so every tip leaves it be.
export const TUTORIAL: Tutorial<EmotionsView> = {
  followsPrompt: true,
  tips: () =>
    [
      { at: ".emotions-die[data-live]", text: t("tip.roll") },
      { at: '[data-action="next"]', text: t("tip.next") },
      { at: ".emotions-guide ul:has([data-live])", text: t("tip.face"), isOpenChoice: true },
    ].map((tip) => ({ ...tip, keepsPrompt: true })),
};
