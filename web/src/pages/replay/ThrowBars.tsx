import type { JSX } from "preact";
import type { Player, Throws } from "../../client/generated/wire";
import { Avatar } from "../../kit/Avatar";
import { decimal } from "../../kit/words";
import { t } from "./words";
import "./throw-bars.css";

/** Each seat's throws against the best possible mean, and what made the difference. */
export function ThrowBars({ throws, seats }: { throws: Throws[]; seats: Player[] }): JSX.Element {
  const longest = Math.max(1, ...throws.flatMap(({ taken, best_mean }) => [taken, best_mean]));
  const bar = (kind: "taken" | "best", count: number, digits: number): JSX.Element => (
    <p class={`throw-bar ${kind}`}>
      <span>{t(`throws.${kind}`)}</span>
      <i style={{ width: `${(100 * Math.max(0, count)) / longest}%` }} />
      <b>{decimal(count, digits)}</b>
    </p>
  );
  return (
    <ul class="plain-list moments">
      {throws.map((own, seat) => (
        <li key={seat} class="moment" data-seat={seat}>
          <header>
            <Avatar of={seats[seat] ?? {}} seat={seat} />
            <h4>{seats[seat]?.name}</h4>
          </header>
          {bar("taken", own.taken, 0)}
          {bar("best", own.best_mean, 1)}
          {own.taken > 0 && <p>{difference(own)}</p>}
        </li>
      ))}
    </ul>
  );
}

function difference({ by_choice: choice, by_luck: luck }: Throws): string {
  return [
    choice < 0.001 ? t("throws.perfect") : t("throws.choice", { throws: choice }),
    t(luck < 0 ? "throws.lucky" : "throws.unlucky", { throws: Math.abs(luck) }),
  ].join(" ");
}
