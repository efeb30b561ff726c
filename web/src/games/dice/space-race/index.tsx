import door from "prop:door";
import megaphone from "prop:megaphone";
import raisedHand from "prop:raised-hand";
import shoe from "prop:running-shoe";
import hush from "prop:shushing-face";
import rules from "../../../../../docs/rules/space-race.md";
import type { SpaceRaceView } from "../../../client/generated/wire";
import { reachesOtherDevices } from "../../../client/site";
import { Prop } from "../../../kit/Icon";
import type { Panel, Variants } from "../../shared/game";
import { actionsOf } from "../../shared/offers";
import { nameAt } from "../../shared/seats";
import { type Claim, isStation } from "../game";
import { claiming, FOX, PANDA, panel, Tapping } from "../HowTo";
import type { Hand } from "../hand";
import { spaceRaceWord } from "../kind-words";
import { diceModule } from "../module";
import { Coin } from "../pieces";
import { t } from "../words";
import { Scene } from "./Ending";
import { HideAndSeek } from "./HideAndSeek";
import { isOut, Letters, lastLetter } from "./Letters";
import { Stage } from "./Stage";
import { Station } from "./Station";
import { StationTile } from "./StationSwitch";
import { GREEN_PLANET } from "./scenery";
import { TUNE } from "./tune";
import { isSilent, type Race, stridesTaken, stridesToRun } from "./variant";

const CALL: Claim = { action: "call", label: "call.space-race", picture: megaphone };
const GRAB: Claim = { action: "grab", label: "grab", picture: raisedHand };

const onlyWatches = ({ view, you }: Race): boolean =>
  you.seats.length > 0 && you.seats.every((seat) => isOut(view, seat));

/** The call's button turns into the grab's. */
function claimNow(table: Race, hand: Hand): Claim | null {
  if (isSilent(table)) return GRAB;
  if (table.view.tokens === null) return table.view.caller === null ? CALL : null;
  // A second tap on the call must not be a false start for a runner who has yet to set off.
  if (stridesToRun(table)) return stridesTaken(table, hand.seat) > 0 ? GRAB : CALL;
  // A caller need not wait for the table's answer.
  const mayCall = actionsOf(table.offers, hand.seat).includes("call");
  return table.view.caller !== null || (mayCall && hand.unanswered) ? GRAB : CALL;
}

function status(table: Race): string | null {
  const { view } = table;
  if (view.loser !== null) {
    const loss = { name: nameAt(table, view.loser), letter: lastLetter(view, view.loser) };
    return t(isOut(view, view.loser) ? "status.out" : "status.letter", loss);
  }
  if (onlyWatches(table)) return t("status.watching");
  if (isStation(table)) return t("status.station");
  if (!view.is_racing) return null;
  if (view.caller === null) return t(isSilent(table) ? "status.silent" : "status.classic");
  if (view.tokens === null) return t("status.other_room");
  return t(stridesToRun(table) ? "status.run" : "status.grab");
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
      <Letters />
    </>,
    <>
      {PANDA}
      <Letters count={1} />
    </>,
  ),
];

export default diceModule<SpaceRaceView>(
  {
    claims: [CALL, GRAB],
    claimNow,
    contested: ["grab"],
    scenery: GREEN_PLANET,
    Stage,
    Toy: HideAndSeek,
    MenuTiles: StationTile,
    Station,
    score: (view, seat) => <Letters count={view.letters[seat]} />,
    status,
    isAlarm: (table) => table.view.caller !== null && !onlyWatches(table),
    isSilent,
    isOut,
    // In the silent game only a player's own phone shows that they have a token.
    isSafe: (table, seat) =>
      table.view.holders.includes(seat) && (!isSilent(table) || `${table.you.seats}` === `${seat}`),
  },
  { rules: [rules], tune: TUNE, howToPlay, variants, ending: { Scene, wordFor: spaceRaceWord } },
);
