import door from "prop:door";
import megaphone from "prop:megaphone";
import hand from "prop:raised-hand";
import shoe from "prop:running-shoe";
import hush from "prop:shushing-face";
import type { JSX } from "preact";
import rulesHtml from "../../../../docs/rules/space-race.md";
import type { SpaceRaceView } from "../../client/generated/wire";
import { reachesOtherDevices } from "../../client/site";
import type { Table } from "../../client/table";
import { Prop } from "../../kit/Icon";
import type { Panel, Variants } from "../shared/game";
import { type Claim, isStation, type MiddleProps } from "./game";
import { claiming, FOX, PANDA, panel, Tapping } from "./HowTo";
import { Lanes } from "./Lanes";
import { isOut, Letters, lastLetter } from "./Letters";
import { diceModule } from "./module";
import { Coin } from "./pieces";
import { Station } from "./Station";
import { StationInvitation, StationTile } from "./StationSwitch";
import { TUNE } from "./tunes/space-race";
import { paramsOf, t } from "./words";

type Race = Table<SpaceRaceView>;

const CALL: Claim = { action: "call", label: "call.space-race", picture: megaphone };
const GRAB: Claim = { action: "grab", label: "grab", picture: hand };

const isSilent = ({ options }: Race): boolean => options.variant === "silent";
const strides = ({ options }: Race): number | null =>
  options.variant === "dash" ? Number(options.strides) : null;
const onlyWatches = ({ view, you }: Race): boolean =>
  you.seats.length > 0 && you.seats.every((seat) => isOut(view, seat));

function Middle({ table, claim, invite }: MiddleProps<SpaceRaceView>): JSX.Element {
  const { view } = table;
  const survivors = [...table.seats.keys()].filter((seat) => !isOut(view, seat));
  const length = strides(table);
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
      <StationInvitation table={table} invite={invite} />
    </div>
  );
}

function status(table: Race): string | null {
  const { view, seats } = table;
  if (view.loser !== null) {
    const loss = { name: seats[view.loser]?.name ?? "", letter: lastLetter(view, view.loser) };
    return t(isOut(view, view.loser) ? "status.out" : "status.letter", loss);
  }
  if (onlyWatches(table)) return t("status.watching");
  if (isStation(table)) return t("status.station");
  if (!view.is_racing) return null;
  if (view.caller === null) return t(isSilent(table) ? "status.silent" : "status.classic");
  if (view.tokens === null) return t("status.other_room");
  return t(strides(table) ? "status.run" : "status.grab");
}

const variants = (): Variants[] => [
  {
    legend: t("variant"),
    answers: [
      { label: t("variant.classic"), picture: <Prop src={megaphone} />, options: {} },
      { label: t("variant.silent"), picture: <Prop src={hush} />, options: { variant: "silent" } },
      { label: t("variant.dash"), picture: <Prop src={shoe} />, options: { variant: "dash" } },
      ...(reachesOtherDevices
        ? [
            {
              label: t("variant.rooms"),
              picture: <Prop src={door} />,
              options: { variant: "dash", strides: 0 },
            },
          ]
        : []),
    ],
  },
];

const howToPlay = (): Panel[] => [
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
    MenuTiles: StationTile,
    Station,
    score: (view, seat) => <Letters word={view.word} count={view.letters[seat]} />,
    status,
    isAlarm: (table) => table.view.caller !== null && !onlyWatches(table),
    isSilent,
    isOut,
    // In the silent game only a player's own phone shows that they have a token.
    isSafe: (table, seat) =>
      table.view.holders.includes(seat) && (!isSilent(table) || `${table.you.seats}` === `${seat}`),
    flight: (event, table) => {
      const grab = paramsOf(event, "grabbed");
      const isSeen = !(isSilent(table) && table.view.is_racing) && table.view.tokens !== null;
      return grab && isSeen ? { seat: grab.seat, spot: "middle", picture: <Coin /> } : null;
    },
  },
  { rulesHtml, tune: TUNE, howToPlay, variants },
  CALL,
);
