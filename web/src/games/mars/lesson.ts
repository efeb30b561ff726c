import type { MarsView } from "../../generated/wire";
import type { Lesson } from "../../kit/lesson";
import { t } from "./words";

export const LESSON: Lesson<MarsView> = {
  tips: () => [
    { at: ".mars-briefing + .buttons > *", text: t("tip.brief") },
    { at: ".mars-event [data-live]", text: t("tip.event") },
    { at: ".mars-choice[data-live]", text: t("tip.choose"), keepsPrompt: true },
    { at: '[data-action^="lay"]', text: t("tip.lay") },
    { at: '[data-action="stop"]', text: t("tip.stop") },
    { at: '.mars-way[data-action^="place"]', text: t("tip.place") },
    { at: ".mars-way[data-live]", text: t("tip.walk") },
  ],
};
