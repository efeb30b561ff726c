import type { SeatOffer, SosView } from "../../client/generated/wire";
import type { Tip, Tutorial } from "../shared/tutorial";
import { alienName, paramsOf, t } from "./words";

/** The piece to pick up, and then the target if there is one. */
function selectorsOf({ piece, target }: SeatOffer): string[] {
  const at = `[data-piece="${piece}"]`;
  return target ? [at, `${at}[aria-pressed="true"] ~ [data-target="${target}"]`] : [at];
}

/** At the target while its piece is held, and otherwise at the piece. */
export function pointsAt(offer: SeatOffer): string {
  const [piece, target] = selectorsOf(offer);
  return target ? `${piece}:not([aria-pressed="true"]), ${target}` : `${piece}`;
}

function tipsFor(advised: SeatOffer, view: SosView): Tip[] {
  const [piece = "", target = ""] = selectorsOf(advised);
  const card = view.hands[view.active]?.card ?? "";
  const alien = paramsOf(advised, "offer.step")?.alien;
  const hazard = advised.piece === "hole" ? "hole" : "comet";
  if (!target) return [{ at: piece, text: t("tip.roll") }];
  if (!alien) {
    return [
      { at: target, text: t("tip.put") },
      { at: piece, text: t(`tip.${hazard}`) },
    ];
  }
  const [name, isWanted] = [alienName(alien), card.includes(alien)];
  return [
    { at: target, text: t("tip.step") },
    { at: piece, text: t(isWanted ? "tip.alien" : "tip.other_alien", { name }) },
  ];
}

export const TUTORIAL: Tutorial<SosView> = {
  needsAdvice: true,
  tips: ({ view, hints }, advised) => {
    if (advised) return tipsFor(advised, view);
    // With no coach, the hand would only be guessing.
    return hints ? [] : [{ at: ".sos-board", text: t("tip.any_alien"), isOpenChoice: true }];
  },
};
