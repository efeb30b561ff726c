import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MarsView } from "../../client/generated/wire";
import { animate, useChange } from "../../kit/motion";
import { AirTank, ArtifactMark, Weight } from "./art/effects";
import { Pictogram } from "./pictures";
import { HOUR, t, weightText } from "./words";
import "./gauges.css";

const LOW_STEPS = 2;

/** Both trackers are on one scale, so that air can be seen to turn into room. */
export function Gauges({ view }: { view: MarsView }): JSX.Element {
  const { air, weight, artifacts: have, artifacts_needed: need } = view;
  const [hours, minutes] = [Math.floor(air.minutes / HOUR), air.minutes % HOUR];
  const steps = Math.max(0, Math.floor((air.minutes - air.least_minutes) / air.step_minutes));
  const stepsText = t("air.steps", { steps });
  const [load, limit] = [weightText(weight.load_minutes), weightText(weight.limit_minutes)];
  return (
    <div class="mars-gauges">
      <Gauge
        name="air"
        picture={AirTank}
        value={air.minutes}
        room={air.full_minutes}
        reserve={air.least_minutes}
        scale={weight.scale_minutes}
        text={t("air.text", { hours, minutes, steps })}
        isAlarming={steps <= LOW_STEPS}
      >
        <b>{`${hours}:${String(minutes).padStart(2, "0")}`}</b>
        {stepsText}
      </Gauge>
      <Gauge
        name="weight"
        picture={Weight}
        value={weight.load_minutes}
        room={weight.limit_minutes}
        scale={weight.scale_minutes}
        text={t("weight.text", { load, limit })}
        isAlarming={weight.load_minutes > weight.limit_minutes}
      >
        <b>{load}</b>
        {t("weight.of", { limit })}
      </Gauge>
      <p class="unseen" aria-live="polite">
        {t("air.left", { steps })}
      </p>
      <p class={`mars-goal ${have >= need ? "met" : ""}`}>
        <Pictogram of={ArtifactMark} />
        <span aria-hidden="true">{have > need ? have : `${have}/${need}`}</span>
        <span class="unseen">{t("goal", { have, need })}</span>
      </p>
    </div>
  );
}

interface GaugeProps {
  name: "air" | "weight";
  picture(): JSX.Element;
  value: number;
  room: number;
  scale: number;
  /** The part at the bottom that can never be spent. */
  reserve?: number;
  text: string;
  isAlarming: boolean;
  children: ComponentChildren;
}

function Gauge({ name, picture, value, room, scale, ...props }: GaugeProps): JSX.Element {
  const reading = useRef<HTMLSpanElement>(null);
  useChange(value, () =>
    animate(reading.current, [{ scale: 1.3 }, { scale: 1 }], { duration: 400 }),
  );
  const width = (minutes: number): string => `${(100 * Math.min(minutes, scale)) / scale}%`;
  return (
    <div class={`mars-gauge ${name} ${props.isAlarming ? "alarming" : ""}`}>
      <meter
        class="unseen"
        aria-label={t(name)}
        aria-valuetext={props.text}
        value={value}
        max={Math.max(value, room)}
      />
      <Pictogram of={picture} />
      <span class="mars-track" aria-hidden="true">
        <i class="room" style={{ width: width(room) }} />
        <i class="level" style={{ width: width(value) }} />
        {name === "weight" && <i class="limit" style={{ left: width(room) }} />}
        {props.reserve && <i class="reserve" style={{ width: width(props.reserve) }} />}
      </span>
      <span ref={reading} class="mars-reading" aria-hidden="true">
        {props.children}
      </span>
    </div>
  );
}
