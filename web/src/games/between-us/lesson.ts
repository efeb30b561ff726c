import type { BetweenUsView } from "../../generated/wire";
import type { Lesson, Tip } from "../../kit/lesson";
import { t } from "./words";

const ON_A_DOUBLE: Tip[] = [
  { at: '[data-end][data-live="4"]', text: t("tip.goal") },
  { at: "[data-end][data-live]", text: t("tip.walk") },
  { at: '.between-choice[data-action="again"]', text: t("tip.again") },
];

export const LESSON: Lesson<BetweenUsView> = {
  tips: ({ view }) => [
    {
      at: ".between-dice[data-live]",
      text: t("tip.roll", { needed: view.travellers[view.active]?.needed ?? 0 }),
    },
    ...ON_A_DOUBLE,
  ],
  sequel: { tips: () => ON_A_DOUBLE },
};
