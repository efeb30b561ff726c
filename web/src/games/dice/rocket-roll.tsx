import type { JSX } from "preact";
import rulesHtml from "../../../../docs/rules/rocket-roll.md";
import type { RocketRollView } from "../../client/generated/wire";
import type { MiddleProps } from "./game";
import { claiming, mostTokensPanel } from "./HowTo";
import { CALL, diceModule, takenFlight, tally } from "./module";
import { Coin } from "./pieces";
import { TUNE } from "./tunes/rocket-roll";
import { t } from "./words";

function Middle({ table }: MiddleProps<RocketRollView>): JSX.Element {
  return (
    <div class="stacks">
      {table.view.middle.map((count, index) => (
        <span
          key={index}
          class={`stack ${count ? "" : "empty"}`}
          data-spot={index + 1}
          role="img"
          aria-label={t("tokens.of", { number: index + 1, count })}
        >
          <Coin number={index + 1} />
          {count > 0 && <b>{count}</b>}
        </span>
      ))}
    </div>
  );
}

export default diceModule<RocketRollView>(
  {
    claims: () => [CALL],
    contested: ["call"],
    Middle,
    score: tally,
    status: ({ view }) => (view.is_racing ? t("status.rocket-roll") : null),
    flight: (event) => takenFlight(event),
  },
  {
    rulesHtml,
    tune: TUNE,
    howToPlay: () => [
      claiming(t("how.rocket-roll.call"), CALL, <Coin number={3} />),
      mostTokensPanel(),
    ],
  },
);
