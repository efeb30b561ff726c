import type { JSX } from "preact";
import { TOP_LEVEL } from "../../client/players/player";
import { IconButton } from "../../kit/Button";
import { t } from "./words";
import "./level-stepper.css";

interface LevelStepperProps {
  /** Whose or what level it is, for the buttons' names. */
  of: string;
  level: number;
  onChange(level: number): void;
}

export function LevelStepper({ of, level, onChange }: LevelStepperProps): JSX.Element {
  const step = (by: number) => () => onChange(Math.min(TOP_LEVEL, Math.max(1, level + by)));
  return (
    <div class="level-stepper">
      <IconButton icon="minus" label={t("level.easier", { of })} onClick={step(-1)} />
      <span class="level-steps" role="img" aria-label={t("strength.level", { level })}>
        {Array.from({ length: TOP_LEVEL }, (_, place) => (
          <i key={place} class={place < level ? "reached" : ""} style={{ "--step": place }} />
        ))}
      </span>
      <IconButton icon="plus" label={t("level.harder", { of })} onClick={step(1)} />
    </div>
  );
}
