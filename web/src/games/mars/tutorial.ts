import type { MarsView } from "../../client/generated/wire";
import type { Tutorial } from "../shared/tutorial";
import { t } from "./words";

export const TUTORIAL: Tutorial<MarsView> = {
  tips: () => [
    { at: ".mars-briefing + .buttons > *", text: t("tip.brief") },
    { at: ".mars-outcomes:has(:disabled) [data-live]", text: t("tip.first_offer") },
    { at: ".mars-outcomes", text: t("tip.offer"), isOpenChoice: true },
    { at: ".mars-packing", text: t("tip.pack"), isOpenChoice: true },
    { at: ".mars-event [data-live]", text: t("tip.event") },
    { at: ".mars-choice[data-live]", text: t("tip.choose"), keepsPrompt: true },
    { at: '[data-action^="lay"]', text: t("tip.lay") },
    { at: '[data-action="stop"]', text: t("tip.stop") },
    { at: '.mars-way[data-action^="place"]', text: t("tip.place") },
    { at: ".mars-way[data-live]", text: t("tip.walk") },
  ],
};
