import rules from "../../../../docs/rules/mars.md";
import type { MarsView } from "../../client/generated/wire";
import { say } from "../../client/wording";
import type { GameModule } from "../shared/game";
import { ENDING } from "./ending";
import { howToPlay } from "./HowTo";
import { spokenFor } from "./prompts";
import { isNotable } from "./RecentEvents";
import { Screen } from "./Screen";
import { BestScore, variants } from "./set-up";
import { TUNE } from "./tune";
import { TUTORIAL } from "./tutorial";

const TOLD_ALOUD = /^(event|resolved|found_tile|ending\.)/;

export default {
  Screen,
  // An item that is not on a sheet is used or put down from its own card.
  pointsAt: ({ action }) =>
    `[data-action="${action}"], [data-item="${action.replace(/^(use|drop) /, "")}"]`,
  variants,
  BestScore,
  takesPacks: true,
  howToPlay,
  tutorial: TUTORIAL,
  rules: [rules],
  spoken: spokenFor,
  heard: (event) => (TOLD_ALOUD.test(event.key) || isNotable(event) ? say(event) : ""),
  tune: TUNE,
  sounds: {
    drove: "whoosh",
    found_tile: "wind",
    found_ship: "score",
    found_item: "twinkle",
    took: "coin",
    event: "card",
    gained_air: "go",
    lost_air: "no",
    vented: "whoosh",
    storm: "wind",
    tiles_returned: "wind",
    tiles_rearranged: "roll",
    "ending.reached_ship": "win",
    "ending.at_the_hatch": "lose",
    "ending.out_of_air": "lose",
    "ending.out_of_time": "lose",
  },
  ending: ENDING,
} satisfies GameModule<MarsView>;
