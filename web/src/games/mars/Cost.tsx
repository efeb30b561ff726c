import type { JSX } from "preact";
import type { SeatOffer } from "../../generated/wire";
import { AirTank } from "./art/effects";
import { Pictogram } from "./pictures";
import { changeText } from "./words";
import "./cost.css";

export function airChange({ params }: SeatOffer): number {
  return Number(params.minutes) * (params.flow === "gains" ? 1 : -1);
}

/** What a choice does to the air. Its button's label says the same in words. */
export function Cost({ offer }: { offer: SeatOffer }): JSX.Element {
  const change = airChange(offer);
  const kind = offer.params.fatal ? "fatal" : change < 0 ? "uses" : "gains";
  return (
    <span class={`mars-cost ${kind}`} aria-hidden="true">
      {offer.params.fatal ? <b>!</b> : <Pictogram of={AirTank} />}
      {changeText(change)}
    </span>
  );
}
