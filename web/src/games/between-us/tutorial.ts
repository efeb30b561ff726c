import type { BetweenUsView } from "../../client/generated/wire";
import type { Tip, Tutorial } from "../shared/tutorial";
import { t } from "./words";

const onADouble = (): Tip[] => [
  { at: '[data-end][data-live="4"]', text: t("tip.goal") },
  { at: "[data-end][data-live]", text: t("tip.walk") },
  { at: '.between-choice[data-action="again"]', text: t("tip.again") },
];

export const TUTORIAL: Tutorial<BetweenUsView> = {
  tips: ({ view }) => [
    {
      at: ".between-dice.ready",
      text: t("tip.roll", { needed: view.travellers[view.active]?.needed ?? 0 }),
    },
    ...onADouble(),
  ],
  followUp: { tips: onADouble },
};
