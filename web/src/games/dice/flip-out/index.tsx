import rules from "../../../../../docs/rules/flip-out.md";
import type { FlipOutView } from "../../../client/generated/wire";
import type { Panel } from "../../shared/game";
import { nameAt } from "../../shared/seats";
import { mostTokensPanel, panel, Tapping, THEN, Thrown } from "../HowTo";
import { flipOutWord } from "../kind-words";
import { CALL, diceModule, takenFlight, tally } from "../module";
import { Coin } from "../pieces";
import { t } from "../words";
import { Scene } from "./Ending";
import { Stage } from "./Stage";
import { PINK_MOON } from "./scenery";
import { TUNE } from "./tune";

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
    claims: [CALL],
    contested: ["call"],
    scenery: PINK_MOON,
    Stage,
    score: tally,
    wanted: (view) => view.showing,
    status: (table) =>
      table.view.showing
        ? t("status.flip-out", { number: table.view.showing })
        : t("status.flip", { name: nameAt(table, table.view.flipper) }),
    flight: (event) => takenFlight(event, "shown"),
  },
  {
    rules: [rules],
    tune: TUNE,
    howToPlay: () => [flippingPanel(), mostTokensPanel()],
    ending: { Scene, wordFor: flipOutWord },
  },
);
