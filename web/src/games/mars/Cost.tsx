import type { JSX } from "preact";
import type { SeatOffer } from "../../client/generated/wire";
import { AirTank } from "./art/effects";
import { Pictogram } from "./pictures";
import { changeText, priceOf } from "./words";
import "./cost.css";

export function airChange(offer: SeatOffer): number {
  const { minutes, flow } = priceOf(offer);
  return minutes * (flow === "gains" ? 1 : -1);
}

/** What a choice does to the air. Its button's label says the same in words. */
export function Cost({ offer }: { offer: SeatOffer }): JSX.Element {
  const change = airChange(offer);
  const { fatal } = priceOf(offer);
  const kind = fatal ? "fatal" : change < 0 ? "uses" : "gains";
  return (
    <span class={`mars-cost ${kind}`} aria-hidden="true">
      {fatal ? <b>!</b> : <Pictogram of={AirTank} />}
      {changeText(change)}
    </span>
  );
}
