import rules from "../../../../docs/rules/between-us.md";
import type { BetweenUsView } from "../../client/generated/wire";
import { isStill } from "../../kit/motion";
import type { GameModule } from "../shared/game";
import { Scene } from "./Ending";
import { howToPlay } from "./HowTo";
import { durationMs, momentsOf } from "./journey";
import { wordFor } from "./kind-words";
import { Screen } from "./Screen";
import { createTable, Fields } from "./SetUp";
import { heard, spoken } from "./speech";
import { TUNE } from "./tune";
import { TUTORIAL } from "./tutorial";
import { paramsOf } from "./words";

export default {
  Screen,
  pointsAt: (offer) => {
    const walk = paramsOf(offer, "offer.advance");
    return walk ? `[data-end="${walk.end}"]` : `[data-action="${offer.action}"]`;
  },
  setUp: { Fields, create: createTable },
  takesPacks: true,
  howToPlay,
  tutorial: TUTORIAL,
  rules: [rules],
  spoken,
  heard,
  tune: TUNE,
  // A move's sounds keep time with its hops, so the screen plays them.
  sounds: {},
  lastLookMs: ({ view, events }) => (isStill() ? 0 : durationMs(momentsOf(view, events))),
  ending: { Scene, wordFor },
} satisfies GameModule<BetweenUsView>;
