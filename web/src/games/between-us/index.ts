import rulesHtml from "../../../../docs/rules/between-us.md";
import type { BetweenUsView } from "../../generated/wire";
import type { GameModule } from "../../kit/game";
import { HOW_TO_PLAY } from "./HowTo";
import { LESSON } from "./lesson";
import { promptFor, Screen, scoreOf, tellsWhy } from "./Screen";
import { createTable, Fields } from "./SetUp";

export default {
  Screen,
  pointsAt: ({ action, piece, params }) => [
    piece === "advance" ? `[data-end="${params.end}"]` : `[data-action="${action}"]`,
  ],
  setUp: { Fields, create: createTable },
  takesPacks: true,
  howToPlay: HOW_TO_PLAY,
  lesson: LESSON,
  rulesHtml,
  spoken: (table) => (table.offers.length > 0 ? promptFor(table) : ""),
  isNews: (event) => tellsWhy(event) || /^(rolled|won)/.test(event.key),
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
