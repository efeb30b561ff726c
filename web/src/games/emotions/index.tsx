import hand from "prop:backhand-index-pointing-up";
import flag from "prop:chequered-flag";
import earth from "prop:globe-showing-europe-africa";
import galaxy from "prop:milky-way";
import voice from "prop:speaking-head";
import clock from "prop:timer-clock";
import rules from "../../../../docs/rules/emotions.md";
import type { EmotionsView } from "../../client/generated/wire";
import { Prop } from "../../kit/Icon";
import type { GameModule, Variants } from "../shared/game";
import { endingTitle, kindWord } from "./ending/kind-words";
import { NotesButton } from "./ending/Notes";
import { Welcome } from "./ending/Welcome";
import { howToPlay } from "./HowTo";
import { MenuTiles } from "./MenuTiles";
import { narration, news } from "./narration";
import { startsFlight } from "./route/flight";
import { Screen } from "./Screen";
import { createTable, Fields } from "./SetUp";
import { TUNE } from "./tune";
import { TUTORIAL } from "./tutorial";
import { t } from "./words";

const variants = (): Variants[] => [
  {
    legend: t("length"),
    answers: [
      { label: t("length.full"), picture: <Prop src={galaxy} />, options: { route: "full" } },
      { label: t("length.short"), picture: <Prop src={clock} />, options: { route: "short" } },
    ],
  },
  {
    legend: t("ending"),
    answers: [
      {
        label: t("ending.everyone"),
        picture: <Prop src={earth} />,
        options: { ending: "everyone" },
      },
      { label: t("ending.first"), picture: <Prop src={flag} />, options: { ending: "first" } },
    ],
  },
  {
    legend: t("answers"),
    answers: [
      { label: t("answers.guide"), picture: <Prop src={hand} />, options: { guide: true } },
      { label: t("answers.spoken"), picture: <Prop src={voice} />, options: { guide: false } },
    ],
  },
];

export default {
  Screen,
  MenuTiles,
  variants,
  setUp: { Fields, create: createTable },
  howToPlay,
  tutorial: TUTORIAL,
  rules: [rules],
  // After a flight, the screen reads the card out when it shows it.
  spoken: (table) => (table.events.some(startsFlight) ? "" : narration(table)),
  heard: news,
  tune: TUNE,
  sounds: {
    rolled: "roll",
    finale: "twinkle",
    "over.first": "score",
    "over.everyone": "score",
    ended: "score",
  },
  ending: { title: endingTitle, Scene: Welcome, wordFor: kindWord, Details: NotesButton },
} satisfies GameModule<EmotionsView>;
