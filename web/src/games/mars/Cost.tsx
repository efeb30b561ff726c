import type { JSX } from "preact";
import type { MarsAir, SeatOffer } from "../../client/generated/wire";
import { Icon } from "../../kit/Icon";
import { stepsOf } from "./supplies";
import { priceOf } from "./words";
import "./cost.css";

interface CostProps {
  offer: SeatOffer;
  air: MarsAir;
  onlyIfUsed?: boolean;
}

/** The bubbles that a choice takes or gives. Its button's label says the same in minutes. */
export function Cost({ offer, air, onlyIfUsed }: CostProps): JSX.Element | null {
  const { minutes, flow, fatal } = priceOf(offer);
  if (onlyIfUsed && flow === "gains") return null;
  if (fatal) {
    return (
      <span class="mars-cost fatal" aria-hidden="true">
        <Icon name="close" />
        <i class="mars-bubble" />
      </span>
    );
  }
  return <BubbleChange by={stepsOf(air, flow === "gains" ? minutes : -minutes) - stepsOf(air)} />;
}

export function BubbleChange({ by }: { by: number }): JSX.Element | null {
  if (by === 0) return null;
  return (
    <span class={`mars-cost ${by > 0 ? "gains" : "uses"}`} aria-hidden="true">
      <Icon name={by > 0 ? "plus" : "minus"} />
      {Array.from({ length: Math.abs(by) }, (_, place) => (
        <i key={place} class="mars-bubble" />
      ))}
    </span>
  );
}
