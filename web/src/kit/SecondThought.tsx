import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SeatOffer } from "../generated/wire";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { play } from "./sound";
import { readAloud } from "./speech";
import { t } from "./words";

interface SecondThoughtProps {
  offer: SeatOffer;
  onSure(): void;
  onClose(): void;
}

/** Asks again about an offer that has a warning. The safe answer is the bright one. */
export function SecondThought({ offer, onSure, onClose }: SecondThoughtProps): JSX.Element {
  useEffect(() => {
    play("alarm");
    readAloud(`${offer.warning} ${t("sure.title")}`);
  }, []);
  const footer = (
    <>
      <Button tone="danger" onClick={onSure}>
        {t("sure.yes")}
      </Button>
      <Button icon="undo" tone="sun" autofocus onClick={onClose}>
        {t("sure.no")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("sure.title")} isBrief onClose={onClose} footer={footer}>
      <p class="quiet">{offer.label}</p>
      <p>{offer.warning}</p>
    </Dialog>
  );
}
