import door from "prop:door";
import megaphone from "prop:megaphone";
import hand from "prop:raised-hand";
import shoe from "prop:running-shoe";
import hush from "prop:shushing-face";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import rulesHtml from "../../../../docs/rules/space-race.md";
import type { SpaceRaceView } from "../../generated/wire";
import { Button } from "../../kit/Button";
import type { Table, Variants } from "../../kit/game";
import { Prop } from "../../kit/Icon";
import type { Claim, MiddleProps } from "./game";
import { claiming, FOX, PANDA, panel, Tapping } from "./HowTo";
import { Lanes } from "./Lanes";
import { diceModule } from "./module";
import { Coin } from "./pieces";
import { isStation } from "./Station";
import { t } from "./words";

type Race = Table<SpaceRaceView>;

const CALL: Claim = { action: "call", label: t("call.space-race"), picture: megaphone };
const GRAB: Claim = { action: "grab", label: t("grab"), picture: hand };

const isSilent = ({ options }: Race): boolean => options.variant === "silent";
const strides = ({ options }: Race): number | null =>
  options.variant === "dash" ? Number(options.strides) : null;
const isOut = (view: SpaceRaceView, seat: number): boolean =>
  view.letters[seat] === view.word.length;

function Letters({ word, count = 0 }: { word: string; count?: number }): JSX.Element {
  const letters = [...word.slice(0, count)].join(" ");
  return (
    <span
      class="letters"
      role="img"
      aria-label={count ? t("letters", { letters }) : t("letters.none")}
    >
      {[...word].map((letter, place) => (
        <b key={letter} class={place < count ? "taken" : undefined}>
          {letter}
        </b>
      ))}
    </span>
  );
}

function Middle({ table, claim, invite, dismiss }: MiddleProps<SpaceRaceView>): JSX.Element {
  const { view } = table;
  const survivors = [...table.seats.keys()].filter((seat) => !isOut(view, seat));
  const length = strides(table);
  const hasStation = table.roles.includes("station");
  const maySwitch = length === 0 && table.you.roles.includes("host");
  useEffect(() => {
    if (maySwitch && !hasStation && view.round === 0) invite("station");
  }, []);
  return (
    <div class="grabbing" data-spot="middle">
      {length ? (
        <Lanes
          {...{ table, length }}
          seats={survivors}
          done={(seat) => (view.caller === null ? 0 : length - (view.strides_left[seat] ?? 0))}
        />
      ) : null}
      {view.tokens === null ? (
        <span class="elsewhere" role="img" aria-label={t("tokens.elsewhere")}>
          <Prop src={door} />
        </span>
      ) : (
        <span
          class="grab-tokens"
          role="img"
          aria-label={t("tokens", { count: view.tokens })}
          onPointerDown={() => claim(GRAB.action)}
        >
          {survivors.slice(1).map((seat, place) => (
            <Coin key={seat} class={place < (view.tokens ?? 0) ? "" : "gone"} />
          ))}
        </span>
      )}
      {maySwitch && (
        <div class="station-switch">
          <Button
            tone={hasStation ? "plain" : "sun"}
            onClick={() => (hasStation ? dismiss : invite)("station")}
          >
            {t(hasStation ? "station.dismiss" : "station.invite")}
          </Button>
        </div>
      )}
    </div>
  );
}

function status(table: Race): string | null {
  const { view, seats } = table;
  if (view.loser !== null) {
    const letter = view.word[(view.letters[view.loser] ?? 0) - 1] ?? "";
    return t("status.letter", { name: seats[view.loser]?.name ?? "", letter });
  }
  if (isStation(table)) return t("status.station");
  if (!view.is_racing) return null;
  if (view.caller === null) return t(isSilent(table) ? "status.silent" : "status.classic");
  if (view.tokens === null) return t("status.other_room");
  return t(strides(table) ? "status.run" : "status.grab");
}

const variants: Variants[] = [
  {
    legend: t("variant"),
    answers: [
      { label: t("variant.classic"), picture: <Prop src={megaphone} />, options: {} },
      { label: t("variant.silent"), picture: <Prop src={hush} />, options: { variant: "silent" } },
      { label: t("variant.dash"), picture: <Prop src={shoe} />, options: { variant: "dash" } },
      {
        label: t("variant.rooms"),
        picture: <Prop src={door} />,
        options: { variant: "dash", strides: 0 },
      },
    ],
  },
];

const howToPlay = [
  claiming(
    t("how.space-race.call"),
    CALL,
    <>
      <Tapping claim={GRAB} />
      <Coin />
    </>,
  ),
  panel(
    t("how.space-race.letter"),
    <>
      {FOX}
      <Coin />
    </>,
    <>
      {PANDA}
      <Letters word="SPACE" count={2} />
    </>,
  ),
];

export default diceModule<SpaceRaceView>(
  {
    claims: (table) => [
      ...(isSilent(table) ? [] : [CALL]),
      ...(table.view.tokens === null ? [] : [GRAB]),
    ],
    contested: ["grab"],
    Middle,
    score: (view, seat) => <Letters word={view.word} count={view.letters[seat]} />,
    status,
    isAlarm: ({ view }) => view.caller !== null,
    isOut,
    // In the silent game only a player's own phone shows that they have a token.
    isSafe: (table, seat) =>
      table.view.holders.includes(seat) && (!isSilent(table) || `${table.you.seats}` === `${seat}`),
    flight: ({ key, params }, table) =>
      key === "grabbed" && !(isSilent(table) && table.view.is_racing) && table.view.tokens !== null
        ? { seat: Number(params.seat), spot: "middle", picture: <Coin /> }
        : null,
  },
  { rulesHtml, howToPlay, variants },
  CALL,
);
