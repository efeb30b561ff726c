import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Countdown as Signal } from "../../client/generated/wire";
import { useChange } from "../../kit/motion";
import { play } from "../../kit/sound";
import { readAloudUnlessBusy } from "../../kit/speech";
import { t } from "./words";

const STAGES = ["ready", "set", "go"] as const;
type Stage = (typeof STAGES)[number];

const GO_MS = 600;
/** A countdown that was cut short, as by a pause, has no "Roll!", and is given up this much later. */
const SLACK_MS = 1500;

/** Where "Ready, Set, Roll!" has got to. "Roll!" is the commit itself, and never a timer's guess. */
export function useCountdown(signal: Signal | null, isRacing: boolean): Stage | null {
  const [stage, setStage] = useState<Stage | null>(null);
  useEffect(() => {
    if (!signal) return;
    setStage("ready");
    const moveOn = (from: Stage, to: Stage | null, ms: number): number =>
      setTimeout(() => setStage((now) => (now === from ? to : now)), ms);
    const timers = [
      moveOn("ready", "set", signal.ms / 2),
      moveOn("set", null, signal.ms + SLACK_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [signal]);
  useChange(isRacing, () => setStage(isRacing && stage ? "go" : null));
  useEffect(() => {
    if (!stage) return;
    play(stage === "go" ? "go" : "ready");
    readAloudUnlessBusy(t(stage));
    const timer = stage === "go" ? setTimeout(() => setStage(null), GO_MS) : undefined;
    return () => clearTimeout(timer);
  }, [stage]);
  return stage;
}

/** Three lamps, which read the same from every side of a table. */
export function Countdown({ stage }: { stage: Stage }): JSX.Element {
  return (
    <div class="countdown" aria-hidden="true">
      {STAGES.map((lamp, place) => (
        <i key={lamp} class={`${lamp} ${place <= STAGES.indexOf(stage) ? "lit" : ""}`} />
      ))}
    </div>
  );
}
