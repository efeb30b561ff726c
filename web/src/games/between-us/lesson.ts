import type { BetweenUsView } from "../../generated/wire";
import type { Lesson } from "../../kit/lesson";
import { t } from "./words";

export const LESSON: Lesson<BetweenUsView> = {
  tips: ({ view }) => [
    {
      at: ".between-dice[data-live]",
      text: t("tip.roll", { needed: view.travellers[view.active]?.needed ?? 0 }),
    },
    { at: '[data-end][data-live="4"]', text: t("tip.goal") },
    { at: "[data-end][data-live]", text: t("tip.walk") },
    { at: '.between-choice[data-action="again"]', text: t("tip.again") },
  ],
};
