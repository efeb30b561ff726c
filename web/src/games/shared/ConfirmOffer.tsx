import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SeatOffer } from "../../client/generated/wire";
import { say } from "../../client/wording";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { play } from "../../kit/sound";
import { readAloud } from "../../kit/speech";
import { t } from "./words";

interface ConfirmOfferProps {
  offer: SeatOffer;
  onSure(): void;
  onClose(): void;
}

/** Asks again about an offer that has a warning. The safe answer is the bright one. */
export function ConfirmOffer({ offer, onSure, onClose }: ConfirmOfferProps): JSX.Element {
  const warning = offer.warning_sentence ? say(offer.warning_sentence) : "";
  useEffect(() => {
    play("alarm");
    readAloud(`${warning} ${t("sure.title")}`);
  }, []);
  return (
    <ConfirmDialog
      title={t("sure.title")}
      yes={t("sure.yes")}
      no={t("sure.no")}
      {...{ onSure, onClose }}
    >
      <p class="quiet">{say(offer)}</p>
      <p>{warning}</p>
    </ConfirmDialog>
  );
}
