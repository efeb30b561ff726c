import type { JSX } from "preact";
import type { MarsAir, MarsMessages, SeatOffer } from "../../client/generated/wire";
import { BubbleChange } from "./Cost";
import { stepsOf } from "./supplies";
import { t } from "./words";

/** What it would take to carry an item that is picked up. */
export function RoomNeeded({ offer, air }: { offer: SeatOffer; air: MarsAir }): JSX.Element {
  if (offer.key === "offer.take") return <small>{t("room.fits")}</small>;
  if (offer.key === "offer.take_too_heavy") return <small>{t("room.none")}</small>;
  const { excess_minutes } = offer.params as MarsMessages["offer.take"];
  return (
    <>
      <small>{t("room.air")}</small>
      <BubbleChange by={stepsOf(air, -excess_minutes) - stepsOf(air)} />
    </>
  );
}
