import medal from "prop:1st-place-medal";
import flag from "prop:chequered-flag";
import down from "prop:down-arrow";
import shuffle from "prop:shuffle-tracks-button";
import trophy from "prop:trophy";
import up from "prop:up-arrow";
import type { JSX } from "preact";
import rulesHtml from "../../../../docs/rules/star-count.md";
import type { StarCountView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Prop } from "../../kit/Icon";
import { Star, Stars } from "../../kit/Stars";
import { listOf } from "../../kit/words";
import type { Panel, Variants } from "../shared/game";
import type { Claim, MiddleProps } from "./game";
import { claiming, panel, Tapping, THEN, TROPHY } from "./HowTo";
import { Lanes } from "./Lanes";
import { CALL, diceModule } from "./module";
import { Coin, NUMBERS } from "./pieces";
import { TUNE } from "./tunes/star-count";
import { paramsOf, t } from "./words";

const DONE: Claim = { action: "done", label: "done", picture: flag };

/** A seat's tokens. A turned one is a star, and one whose turn has not come is faint. */
function Six({ faceUp = [], wanted = [] }: { faceUp?: number[]; wanted?: number[] }): JSX.Element {
  const label = faceUp.length
    ? t("tokens.face_up", { numbers: listOf(faceUp, "unit") })
    : t("tokens.all_turned");
  return (
    <span class="six" role="img" aria-label={label}>
      {NUMBERS.map((number) =>
        faceUp.includes(number) ? (
          <Coin key={number} number={number} class={wanted.includes(number) ? "" : "later"} />
        ) : (
          <Star key={number} />
        ),
      )}
    </span>
  );
}

function score(view: StarCountView, seat: number): JSX.Element {
  return (
    <span class="six-and-wins">
      <Six faceUp={view.face_up[seat]} wanted={view.wanted[seat]} />
      {view.wins_needed > 1 && <Stars score={view.wins[seat] ?? 0} goal={view.wins_needed} />}
    </span>
  );
}

/** A phone shows its own tokens large. A shared screen shows who is ahead. */
function Middle({ table }: MiddleProps<StarCountView>): JSX.Element {
  const { view, you } = table;
  const own = you.seats.length === 1 ? you.seats[0] : undefined;
  return (
    <div data-spot="middle">
      {own === undefined ? (
        <Lanes
          table={table}
          seats={[...table.seats.keys()]}
          length={NUMBERS.length}
          done={(seat) => NUMBERS.length - (view.face_up[seat]?.length ?? 0)}
        />
      ) : (
        <Six faceUp={view.face_up[own]} wanted={view.wanted[own]} />
      )}
    </div>
  );
}

function status({ view, seats, options, you }: Table<StarCountView>): string | null {
  const isThrough =
    you.seats.length === 1 && you.seats.every((seat) => !view.face_up[seat]?.length);
  if (view.is_racing && isThrough) return t("status.all_six");
  if (view.is_racing) return t(options.order === "any" ? "status.star-count" : "status.in_order");
  if (view.round_winner === null) return null;
  return t("status.round", { name: seats[view.round_winner]?.name ?? "" });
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
  claiming(t("how.star-count.call"), CALL, <Star />),
  panel(
    t("how.star-count.done"),
    <Six />,
    <>
      <Tapping claim={DONE} />
      {THEN}
      {TROPHY}
    </>,
  ),
];

export default diceModule<StarCountView>(
  {
    claims: () => [CALL, DONE],
    contested: ["done"],
    Middle,
    score,
    status,
    flight: (event) => {
      const turned = paramsOf(event, "turned");
      return turned ? { seat: turned.seat, spot: "middle", picture: <Star /> } : null;
    },
  },
  { rulesHtml, tune: TUNE, howToPlay, variants },
);
