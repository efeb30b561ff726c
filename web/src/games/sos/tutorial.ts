import type { SosView } from "../../client/generated/wire";
import type { Tutorial } from "../shared/tutorial";
import { pairNames, t } from "./words";

const PARTNER = '.sos-alien.wanted[aria-pressed="false"]';

function pairOf(view: SosView): ReturnType<typeof pairNames> {
  return pairNames(view.hands[view.active]?.card ?? "");
}

export const TUTORIAL: Tutorial<SosView> = {
  tips: ({ view }) => [
    {
      at: ".sos-die[data-live]",
      text: t("tip.roll", pairOf(view)),
    },
    { at: '.sos-alien[aria-pressed="true"] ~ .sos-target', towards: PARTNER, text: t("tip.step") },
    { at: ".sos-target", text: t("tip.put") },
    { at: ".sos-alien.wanted[data-live]", text: t("tip.alien", pairOf(view)) },
    { at: ".sos-alien[data-live]", text: t("tip.any_alien") },
    { at: ".sos-hole[data-live]", text: t("tip.hole") },
    { at: ".sos-comet[data-live]", text: t("tip.comet") },
  ],
};
