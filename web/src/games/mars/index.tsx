import rulesHtml from "../../../../docs/rules/mars.md";
import type { MarsView } from "../../generated/wire";
import type { GameModule, Variants } from "../../kit/game";
import { AirTank, ArtifactMark } from "./art/effects";
import { Ending, endingTitle } from "./Ending";
import { isNotable } from "./Happenings";
import { HOW_TO_PLAY } from "./HowTo";
import { LESSON } from "./lesson";
import { Pictogram, placeOf } from "./pictures";
import { spokenFor } from "./prompts";
import { Screen } from "./Screen";
import { t } from "./words";

const TOLD_ALOUD = /^(event|resolved|found_tile|ending\.)/;

const DIFFICULTY: Variants = {
  legend: t("difficulty"),
  answers: (
    [
      ["standard", placeOf("ship").Landmark],
      ["easy", AirTank],
      ["hard", ArtifactMark],
    ] as const
  ).map(([difficulty, drawing]) => ({
    label: t(`difficulty.${difficulty}`),
    picture: <Pictogram of={drawing} />,
    options: { difficulty },
  })),
};

export default {
  Screen,
  // An item that is not on a sheet is used or put down from its own card.
  pointsAt: ({ action }) => [
    `[data-action="${action}"], [data-item="${action.replace(/^(use|drop) /, "")}"]`,
  ],
  variants: [DIFFICULTY],
  takesPacks: true,
  howToPlay: HOW_TO_PLAY,
  lesson: LESSON,
  rulesHtml,
  spoken: spokenFor,
  isNews: (event) => TOLD_ALOUD.test(event.key) || isNotable(event),
  sounds: {
    walked: "hop",
    drove: "whoosh",
    retreated: "whoosh",
    found_ship: "score",
    found_item: "score",
    event: "land",
    gained_air: "go",
    lost_air: "no",
    vented: "whoosh",
    storm: "whoosh",
    tiles_returned: "whoosh",
    tiles_rearranged: "roll",
    "ending.reached_ship": "win",
    "ending.out_of_air": "lose",
    "ending.out_of_time": "lose",
  },
  ending: { title: endingTitle, Body: Ending },
} satisfies GameModule<MarsView>;
