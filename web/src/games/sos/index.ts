import rulesHtml from "../../../../docs/rules/sos.md";
import type { SosView } from "../../client/generated/wire";
import type { GameModule } from "../shared/game";
import { howToPlay } from "./HowTo";
import { spokenFor } from "./prompts";
import { Screen, scoreOf } from "./Screen";
import { TUTORIAL } from "./tutorial";

const NEWS = ["drew", "scored", "scored_for_free", "steps_lapsed", "hazard_lapsed", "won"];

export default {
  Screen,
  pointsAt: ({ piece, target }) => [
    `[data-piece="${piece}"]`,
    ...(target ? [`[data-piece="${piece}"][aria-pressed="true"] ~ [data-target="${target}"]`] : []),
  ],
  takesPacks: true,
  howToPlay,
  tutorial: TUTORIAL,
  rulesHtml,
  spoken: spokenFor,
  isNews: (event) => NEWS.includes(event.key),
  sounds: {
    rolled: "roll",
    stepped: "hop",
    moved_hole: "whoosh",
    moved_comet: "whoosh",
    scored: "score",
    scored_for_free: "score",
    won: "win",
  },
  score: scoreOf,
} satisfies GameModule<SosView>;
