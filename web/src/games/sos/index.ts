import rules from "../../../../docs/rules/sos.md";
import type { SosView } from "../../client/generated/wire";
import type { GameModule } from "../shared/game";
import { Homecoming } from "./Homecoming";
import { howToPlay } from "./HowTo";
import { wordFor } from "./kind-words";
import { heard, spokenFor } from "./prompts";
import { Screen } from "./Screen";
import { TUNE } from "./tune";
import { pointsAt, TUTORIAL } from "./tutorial";

export default {
  Screen,
  pointsAt,
  takesPacks: true,
  howToPlay,
  tutorial: TUTORIAL,
  rules: [rules],
  spoken: spokenFor,
  heard,
  tune: TUNE,
  sounds: {
    rolled: "roll",
    stepped: "hop",
    moved_hole: "whoosh",
    moved_comet: "whoosh",
    scored: "score",
    scored_for_free: "score",
    won: "win",
  },
  ending: { Scene: Homecoming, wordFor },
} satisfies GameModule<SosView>;
