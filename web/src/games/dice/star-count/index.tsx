import medal from "prop:1st-place-medal";
import flag from "prop:chequered-flag";
import down from "prop:down-arrow";
import shuffle from "prop:shuffle-tracks-button";
import trophy from "prop:trophy";
import up from "prop:up-arrow";
import type { JSX } from "preact";
import rules from "../../../../../docs/rules/star-count.md";
import type { StarCountView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { Prop } from "../../../kit/Icon";
import type { Panel, Variants } from "../../shared/game";
import { nameAt } from "../../shared/seats";
import type { Claim } from "../game";
import { claiming, FOX_PLAYER, panel, Tapping, THEN, TROPHY } from "../HowTo";
import { starCountWord } from "../kind-words";
import { CALL, diceModule } from "../module";
import { StarLamp } from "../pieces";
import { Figure } from "../stage/Figure";
import { t } from "../words";
import { Constellation } from "./Constellation";
import { Scene } from "./Ending";
import { Six } from "./Six";
import { Stage } from "./Stage";
import { NIGHT_HILLS } from "./scenery";
import { TUNE } from "./tune";

const DONE: Claim = { action: "done", label: "done", picture: flag };

function score(view: StarCountView, seat: number): JSX.Element {
  const count = view.wins[seat] ?? 0;
  return (
    <>
      <Six faceUp={view.face_up[seat]} wanted={view.wanted[seat]} />
      {view.wins_needed > 1 && (
        <span class="unseen">{t("rounds.won", { count, goal: view.wins_needed })}</span>
      )}
    </>
  );
}

function status(table: Table<StarCountView>): string | null {
  const { view, options, you } = table;
  const isThrough =
    you.seats.length === 1 && you.seats.every((seat) => !view.face_up[seat]?.length);
  if (view.is_racing && isThrough) return t("status.all_six");
  if (view.is_racing) return t(options.order === "any" ? "status.star-count" : "status.in_order");
  if (view.round_winner === null) return null;
  return t("status.round", { name: nameAt(table, view.round_winner) });
}

const variants = (): Variants[] => [
  {
    legend: t("order"),
    answers: [
      { label: t("order.any"), picture: <Prop src={shuffle} />, options: { order: "any" } },
      { label: t("order.ascending"), picture: <Prop src={up} />, options: { order: "ascending" } },
      {
        label: t("order.descending"),
        picture: <Prop src={down} />,
        options: { order: "descending" },
      },
    ],
  },
  {
    legend: t("length"),
    answers: [
      { label: t("length.one"), picture: <Prop src={medal} />, options: { wins: 1 } },
      { label: t("length.three"), picture: <Prop src={trophy} />, options: { wins: 3 } },
    ],
  },
];

const howToPlay = (): Panel[] => [
  claiming(t("how.star-count.call"), CALL, <StarLamp />),
  panel(
    t("how.star-count.done"),
    <>
      <Constellation seat={0}>
        <Figure {...FOX_PLAYER} />
      </Constellation>
      <Tapping claim={DONE} />
      {THEN}
      {TROPHY}
    </>,
  ),
];

export default diceModule<StarCountView>(
  {
    claims: [CALL, DONE],
    claimNow: ({ view }, { seat }) => (view.face_up[seat]?.length ? CALL : DONE),
    contested: ["done"],
    scenery: NIGHT_HILLS,
    Stage,
    score,
    status,
  },
  { rules: [rules], tune: TUNE, howToPlay, variants, ending: { Scene, wordFor: starCountWord } },
);
