import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { sayAll } from "../../client/wording";
import { Avatar } from "../../kit/Avatar";
import { pageDirection } from "../../kit/bidi";
import { shake } from "../../kit/motion";
import { ShortNames } from "../../kit/ShortNames";
import type { ScreenProps } from "../shared/game";
import { tipText } from "../shared/tutorial";
import { Countdown, useCountdown } from "./Countdown";
import { type DiceGame, type DiceView, isStation, withoutDice } from "./game";
import type { Hand } from "./hand";
import { useKeptDice } from "./kept-dice";
import { keysOf, useKeys } from "./keys";
import { Pad } from "./Pad";
import { PhotoFinishNote } from "./PhotoFinishNote";
import { sitsRound, useGlow } from "./preferences";
import { Rivals } from "./Rivals";
import { useRace } from "./race";
import { Backdrop, Ground } from "./stage/Scenery";
import { statusOf } from "./status";
import { t } from "./words";
import "./track.css";
import "./status.css";
import "./stage/stage.css";

/** The screen of a dice game: this device's pads, and a stage with everyone else's dice. */
export function RaceScreen<View extends DiceView>(
  props: ScreenProps<View> & { game: DiceGame<View> },
): JSX.Element {
  const { table, game, away } = props;
  const { hands, countdown, photo } = useRace(table, props.race, game);
  const counted = useCountdown(countdown, table.view.is_racing && table.status === "playing");
  const isAlarm = game.isAlarm?.(table) ?? false;
  const lamp = isAlarm && table.status === "playing" ? null : counted;
  useKeys();
  useGlow();
  useEffect(() => {
    for (const { offer } of props.hints) hands[offer.seat]?.keepFor(offer.action);
  }, [props.hints[0]]);

  const own = hands.filter(({ seat }) => table.you.seats.includes(seat));
  useKeptDice(table, props.isReplay ? [] : own);
  const hasRivals = !isStation(table) && own.length < hands.length;
  const isFacing = own.length > 1 && sitsRound.value;
  const pads = own.map((hand, place) => (
    <Pad key={hand.seat} {...{ table, game, hand }} keys={keysOf(place)} />
  ));
  const nearSide = isFacing ? Math.ceil(pads.length / 2) : pads.length;

  const isLoud = lamp !== null || isAlarm;
  const status = (
    <>
      <span key={lamp}>
        <ShortNames text={lamp ? t(lamp) : statusOf(table, game)} of={table.seats} />
      </span>
      {photo && !lamp && <PhotoFinishNote table={table} photo={photo} />}
    </>
  );
  /** A hint or a tip takes the place of the status, on the side of whoever it is for. */
  const statusFor = (side: Hand[]): JSX.Element => {
    const hints = props.hints.filter(({ offer }) => side.some(({ seat }) => seat === offer.seat));
    if (isLoud) return status;
    if (hints.length === 0) {
      const tip = side[0] === own[0] && tipText.value;
      return tip ? <span class="race-hint tip">{tip}</span> : status;
    }
    return (
      <>
        {hints.map(({ offer: { seat }, reasons }) => (
          <span key={seat} class="race-hint">
            <Avatar of={(hints.length > 1 && table.seats[seat]) || { bot: "expert" }} />
            {sayAll(reasons.slice(0, 1))}
          </span>
        ))}
      </>
    );
  };
  const claim = (action: string): void => {
    if (own.length === 1) own[0]?.claim(action);
    // Nobody can tell whose finger it was, so each is pointed to their own button.
    else document.querySelectorAll(`[data-claim="${action}"]`).forEach(shake);
  };
  const { view, seats, you, roles } = table;
  const shown = withoutDice(view) + JSON.stringify([seats, you, roles, table.status]);
  const stage = useMemo(
    () => <game.Stage table={table} claim={claim} invite={props.invite} />,
    [shown, hands],
  );
  return (
    <div
      class={`track ${isFacing ? "facing" : ""}`}
      data-game={table.game}
      data-pads={own.length}
      dir="ltr"
    >
      <Backdrop scenery={game.scenery} class="backdrop" />
      {isFacing && <div class="side far">{pads.slice(nearSide)}</div>}
      <div class="middle">
        {isFacing && (
          <p
            class={`race-status far ${isLoud ? "loud" : ""}`}
            dir={pageDirection()}
            aria-hidden="true"
          >
            {statusFor(own.slice(nearSide))}
          </p>
        )}
        <div class="race-stage" style={{ "--seats": seats.length }} data-seats={seats.length}>
          <Ground scenery={game.scenery} />
          <div class="arena">
            <div class="arena-picture">{stage}</div>
            {hasRivals && <Rivals {...{ table, game, hands, away }} />}
            {lamp && <Countdown stage={lamp} />}
          </div>
        </div>
        <p class={`race-status ${isLoud ? "loud" : ""}`} dir={pageDirection()} role="status">
          {statusFor(own.slice(0, nearSide))}
        </p>
      </div>
      {pads.length > 0 && <div class="side">{pads.slice(0, nearSide)}</div>}
      {isStation(table) && game.Station && <game.Station table={table} hands={hands} />}
    </div>
  );
}
