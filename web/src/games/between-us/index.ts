import rulesHtml from "../../../../docs/rules/between-us.md";
import type { BetweenUsView } from "../../client/generated/wire";
import type { GameModule } from "../shared/game";
import { howToPlay } from "./HowTo";
import { Screen, scoreOf } from "./Screen";
import { createTable, Fields } from "./SetUp";
import { heard, spoken } from "./speech";
import { TUNE } from "./tune";
import { TUTORIAL } from "./tutorial";
import { paramsOf } from "./words";

export default {
  Screen,
  pointsAt: (offer) => {
    const walk = paramsOf(offer, "offer.advance");
    return [walk ? `[data-end="${walk.end}"]` : `[data-action="${offer.action}"]`];
  },
  setUp: { Fields, create: createTable },
  takesPacks: true,
  howToPlay,
  tutorial: TUTORIAL,
  rulesHtml,
  spoken,
  heard,
  tune: TUNE,
  sounds: {
    rolled: "roll",
    rolled_double: "alarm",
    rolled_zeros: "roll",
    walked: "hop",
    "overshot.wrap": "whoosh",
    "overshot.stop": "whoosh",
    "slipped.oops": "no",
    "slipped.sorry": "no",
    "gave.oops": "score",
    "gave.oops_extra": "score",
    "gave.sorry": "score",
    "gave.sorry_extra": "score",
    pushed: "whoosh",
    won: "win",
  },
  score: scoreOf,
} satisfies GameModule<BetweenUsView>;
