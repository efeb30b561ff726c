import type { JSX } from "preact";
import rulesHtml from "../../../../docs/rules/flip-out.md";
import type { FlipOutView } from "../../client/generated/wire";
import type { Panel } from "../shared/game";
import type { MiddleProps } from "./game";
import { mostTokensPanel, panel, Tapping, THEN, Thrown } from "./HowTo";
import { CALL, diceModule, takenFlight, tally } from "./module";
import { Coin } from "./pieces";
import { TUNE } from "./tunes/flip-out";
import { t } from "./words";

function Middle({ table: { view } }: MiddleProps<FlipOutView>): JSX.Element {
  const { showing: number, face_down: count } = view;
  return (
    <div class="flipping">
      {count > 0 && (
        <span class="stack" role="img" aria-label={t("tokens.face_down", { count })}>
          <Coin />
          <b>{count}</b>
        </span>
      )}
      <span
        data-spot="shown"
        role="img"
        aria-label={number ? t("tokens.showing", { number }) : t("tokens.hidden")}
      >
        {number ? (
          <span key={view.round} class="flipped">
            <Coin number={number} />
          </span>
        ) : (
          count > 0 && <Coin />
        )}
      </span>
    </div>
  );
}

const flippingPanel = (): Panel =>
  panel(
    t("how.flip-out.call"),
    <>
      <Coin />
      {THEN}
      <Coin number={3} />
    </>,
    <>
      <Thrown dice={[3, 3, 3, 3]} />
      <Tapping claim={CALL} />
    </>,
  );

export default diceModule<FlipOutView>(
  {
    claims: () => [CALL],
    contested: ["call"],
    Middle,
    score: tally,
    wanted: (view) => view.showing,
    status: ({ view, seats }) =>
      view.showing
        ? t("status.flip-out", { number: view.showing })
        : t("status.flip", { name: seats[view.flipper]?.name ?? "" }),
    flight: (event) => takenFlight(event, "shown"),
  },
  { rulesHtml, tune: TUNE, howToPlay: () => [flippingPanel(), mostTokensPanel()] },
);
