import type { JSX } from "preact";
import { Character } from "../../games/between-us/Character";
import { SIDES } from "../../games/between-us/sides";
import { decimal } from "../../kit/words";
import type { Odds } from "./odds";
import { t } from "./words";
import "./odds-bar.css";

function percent(chance = 0, digits = 1): string {
  return decimal(chance, digits, "percent");
}

function remark({ odds, isRough, isCurrent, error }: Odds): string {
  if (!odds || !isCurrent) return error ?? t("odds.working");
  if (isRough) return t("odds.estimate", { games: odds.games ?? 0 });
  const turns = Math.round(odds.turns);
  if (odds.exact) return t("odds.exact", { turns });
  const [low, high] = [percent(odds.low[0]), percent(odds.high[0])];
  return t("odds.simulated", { games: odds.games ?? 0, low, high, turns });
}

function share({ odds, isRough }: Odds, side: number): string {
  if (!odds) return "…";
  return isRough
    ? t("odds.about", { percent: percent(odds.wins[side], 0) })
    : percent(odds.wins[side]);
}

/** A tug of war between the two sides' chances. */
export function OddsBar(props: Odds): JSX.Element {
  const { odds, isRough, isCurrent } = props;
  return (
    <section
      class={`odds ${isCurrent ? "" : "outdated"}`}
      dir="ltr"
      aria-label={t("odds")}
      aria-busy={!isCurrent || isRough}
      aria-live="polite"
      aria-atomic="true"
    >
      {SIDES.map((side, place) => (
        <p key={side} class={`odds-side ${side}`}>
          <Character of={{ side }} />
          <span>
            {t(`odds.${side}`)} <b>{share(props, place)}</b>
          </span>
        </p>
      ))}
      <span class="odds-bar">
        <i style={{ width: `${100 * (odds?.wins[0] ?? 0.5)}%` }} />
      </span>
      <p class="odds-remark">{remark(props)}</p>
    </section>
  );
}
