import earth from "prop:globe-showing-europe-africa";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EmotionsView } from "../../client/generated/wire";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Prop } from "../../kit/Icon";
import { Tile } from "../../kit/Tile";
import type { MenuTilesProps } from "../shared/game";
import { offerOf } from "../shared/offers";
import { t } from "./words";

/** It cannot be undone, so it is in the menu, which takes a long press, and it asks first. */
export function CallHome(
  props: Pick<MenuTilesProps<EmotionsView>, "table" | "act">,
): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const offer = offerOf(props.table.offers, "home");
  if (!offer) return null;
  return (
    <>
      <Tile label={t("home")} onClick={() => setAsking(true)}>
        <Prop src={earth} />
      </Tile>
      {isAsking && (
        <ConfirmDialog
          title={t("home.title")}
          yes={t("home.yes")}
          no={t("home.no")}
          onSure={() => props.act(offer.seat, offer.action)}
          onClose={() => setAsking(false)}
        >
          <p>{t(props.table.view.card ? "home.text_after_card" : "home.text")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
