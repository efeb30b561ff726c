import rules from "../../../../../docs/rules/rocket-roll.md";
import type { RocketRollView } from "../../../client/generated/wire";
import type { Panel } from "../../shared/game";
import { claiming, FOX_PLAYER, mostTokensPanel } from "../HowTo";
import { rocketRollWord } from "../kind-words";
import { CALL, diceModule, takenFlight, tally } from "../module";
import { Coin } from "../pieces";
import { t } from "../words";
import { Scene } from "./Ending";
import { Ship } from "./Ship";
import { Stage } from "./Stage";
import { LAUNCH_SITE } from "./scenery";
import { TUNE } from "./tune";

const howToPlay = (): Panel[] => [
  claiming(
    t("how.rocket-roll.call"),
    CALL,
    <>
      <Coin number={3} />
      <Ship {...FOX_PLAYER} isFlying />
    </>,
  ),
  mostTokensPanel(),
];

export default diceModule<RocketRollView>(
  {
    claims: [CALL],
    contested: ["call"],
    scenery: LAUNCH_SITE,
    Stage,
    score: tally,
    status: ({ view }) => (view.is_racing ? t("status.rocket-roll") : null),
    flight: takenFlight,
  },
  { rules: [rules], tune: TUNE, howToPlay, ending: { Scene, wordFor: rocketRollWord } },
);
