import type { JSX } from "preact";
import type { MarsAir, MarsView, MarsWeight } from "../../client/generated/wire";
import { AirTank, Pack } from "./art/effects";
import { Goal } from "./Goal";
import { Pictogram } from "./pictures";
import { blocksOf, isLow, stepsOf } from "./supplies";
import { t } from "./words";
import "./gauges.css";

/** As many as a standard game starts with, so that its tank starts full. */
const FEWEST_BUBBLE_PLACES = 9;
const MOST_BUBBLES_IN_LINE = 11;

/** How the expedition stands, in things to count and no digits. */
export function Gauges({ view }: { view: MarsView }): JSX.Element {
  return (
    <div class="mars-gauges">
      <AirGauge air={view.air} />
      <LoadGauge weight={view.weight} />
      <Goal view={view} />
      <p class="unseen" aria-live="polite">
        {t("air.left", { steps: stepsOf(view.air) })}
      </p>
    </div>
  );
}

export function AirGauge({ air }: { air: MarsAir }): JSX.Element {
  const steps = stepsOf(air);
  const places = Math.max(steps, FEWEST_BUBBLE_PLACES);
  return (
    <div class={`mars-gauge air ${isLow(air) ? "alarming" : ""}`}>
      <meter
        class="unseen"
        aria-label={t("air")}
        aria-valuetext={t("air.text", { minutes: air.minutes, steps })}
        value={air.minutes}
        max={air.full_minutes}
      />
      <Pictogram of={AirTank} />
      <span class={`mars-tank ${places > MOST_BUBBLES_IN_LINE ? "crowded" : ""}`}>
        {Array.from({ length: places }, (_, place) => (
          <span key={place} class={place < steps ? undefined : "used"}>
            <i class="mars-bubble" />
          </span>
        ))}
      </span>
    </div>
  );
}

export function LoadGauge({ weight }: { weight: MarsWeight }): JSX.Element {
  const { load, limit } = blocksOf(weight);
  const places = Math.max(load, limit);
  const kindAt = (place: number): string => (place >= load ? "free" : place >= limit ? "over" : "");
  return (
    <div class={`mars-gauge load ${load > limit ? "alarming" : ""}`}>
      <meter
        class="unseen"
        aria-label={t("weight")}
        aria-valuetext={t("weight.text", { load, limit })}
        value={load}
        max={places}
      />
      <Pictogram of={Pack} />
      <span class="mars-blocks">
        {Array.from({ length: places }, (_, place) => (
          <i key={place} class={`mars-block ${kindAt(place)}`} />
        ))}
      </span>
    </div>
  );
}
