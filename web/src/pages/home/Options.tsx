import brain from "prop:brain";
import bulb from "prop:light-bulb";
import rabbit from "prop:rabbit";
import rocket from "prop:rocket";
import turtle from "prop:turtle";
import type { ComponentChildren, JSX } from "preact";
import type { LocalPlayer } from "../../client/players/player";
import type { GameModule } from "../../games/shared/game";
import { Choice, type Option } from "../../kit/Choice";
import { Prop } from "../../kit/Icon";
import { read, write } from "../../kit/storage";
import { t as common } from "../shared/words";
import { t } from "./words";

const USUAL_PAUSE_MS = 1200;

const botSpeeds = (): Option<number>[] => [
  { value: 2400, label: t("setup.slow"), picture: <Prop src={turtle} /> },
  { value: USUAL_PAUSE_MS, label: t("setup.normal"), picture: <Prop src={rabbit} /> },
  { value: 600, label: t("setup.fast"), picture: <Prop src={rocket} /> },
];

const hintChoices = (): Option<boolean>[] => [
  { value: true, label: common("hints.on"), picture: <Prop src={bulb} /> },
  { value: false, label: common("hints.off"), picture: <Prop src={brain} /> },
];

export interface Chosen {
  /** The answer to each of the game's questions, by its place. */
  answers: Record<number, number>;
  pauseMs: number;
  hints: boolean;
  pack?: File;
}

/** What holds for every game is remembered. */
export function lastChosen(): Chosen {
  const pauseMs = read<number>("bot-pause") ?? USUAL_PAUSE_MS;
  return { answers: {}, pauseMs, hints: read<boolean>("hints") ?? true };
}

export function rememberChosen({ pauseMs, hints }: Chosen): void {
  write("bot-pause", pauseMs);
  write("hints", hints);
}

interface OptionsProps {
  module: GameModule<unknown> | undefined;
  player?: LocalPlayer;
  chosen: Chosen;
  hasRobots: boolean;
  hasHints: boolean;
  onChange(chosen: Chosen): void;
  children?: ComponentChildren;
}

/** All that has a good default. Most of it is folded away. */
export function Options(props: OptionsProps): JSX.Element {
  const { module, player, chosen, hasRobots, hasHints, onChange, children } = props;
  const questions = (areProminent: boolean): ComponentChildren =>
    module
      ?.variants?.(player)
      .map(
        ({ legend, answers, usual = 0, isProminent = false }, question) =>
          isProminent === areProminent && (
            <Choice
              key={legend}
              legend={legend}
              titled
              options={answers.map(({ label, picture }, value) => ({ value, label, picture }))}
              value={chosen.answers[question] ?? usual}
              onChange={(answer) =>
                onChange({ ...chosen, answers: { ...chosen.answers, [question]: answer } })
              }
            />
          ),
      );
  return (
    <>
      {questions(true)}
      {module?.BestScore && player && !chosen.pack && (
        <module.BestScore player={player} options={gameOptions(module, chosen, player)} />
      )}
      <details>
        <summary>{t("setup.more")}</summary>
        <div class="options">
          {questions(false)}
          {children}
          {hasRobots && (
            <Choice
              legend={t("setup.pace")}
              titled
              options={botSpeeds()}
              value={chosen.pauseMs}
              onChange={(pauseMs) => onChange({ ...chosen, pauseMs })}
            />
          )}
          {hasHints && (
            <Choice
              legend={common("hints")}
              titled
              options={hintChoices()}
              value={chosen.hints}
              onChange={(hints) => onChange({ ...chosen, hints })}
            />
          )}
          {module?.takesPacks && (
            <label>
              {t("setup.pack")}
              <input
                type="file"
                accept=".toml,.json"
                onChange={(event) => onChange({ ...chosen, pack: event.currentTarget.files?.[0] })}
              />
            </label>
          )}
        </div>
      </details>
    </>
  );
}

export function gameOptions(
  module: GameModule<unknown> | undefined,
  chosen: Chosen,
  player?: LocalPlayer,
): Record<string, unknown> {
  const picked = module
    ?.variants?.(player)
    .map(({ answers, usual = 0 }, question) => answers[chosen.answers[question] ?? usual]);
  return Object.assign({}, ...(picked ?? []).map((answer) => answer?.options));
}
