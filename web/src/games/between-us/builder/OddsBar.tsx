import type { JSX } from "preact";
import { SIDES } from "../Blocks";
import { Character } from "../Character";
import { t } from "../words";
import type { Odds } from "./odds";
import "./odds-bar.css";

function percent(chance = 0): string {
  return `${(100 * chance).toFixed(1)}%`;
}

function remark({ odds, isCurrent, error }: Odds): string {
  if (!odds || !isCurrent) return error ?? t("odds.working");
  const turns = Math.round(odds.turns);
  if (odds.exact) return t("odds.exact", { turns });
  const [low, high] = [percent(odds.low[0]), percent(odds.high[0])];
  return t("odds.simulated", { games: odds.games ?? 0, low, high, turns });
}

/** A tug of war between the two sides' chances. */
export function OddsBar(props: Odds): JSX.Element {
  const { odds, isCurrent } = props;
  return (
    <section
      class="odds"
      aria-label={t("odds")}
      aria-busy={!isCurrent}
      aria-live="polite"
      aria-atomic="true"
    >
      {SIDES.map((side, place) => (
        <p key={side} class={`odds-side ${side}`}>
          <Character of={{ side }} />
          <span>
            {t(`odds.${side}`)} <b>{odds ? percent(odds.wins[place]) : "…"}</b>
          </span>
        </p>
      ))}
      <span class="odds-bar">
        <i style={{ width: percent(odds?.wins[0] ?? 0.5) }} />
      </span>
      <p class="odds-remark">{remark(props)}</p>
    </section>
  );
}
