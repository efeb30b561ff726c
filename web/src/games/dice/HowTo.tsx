import hand from "prop:backhand-index-pointing-up";
import wand from "prop:magic-wand";
import snowflake from "prop:snowflake";
import trophy from "prop:trophy";
import type { ComponentChildren, JSX } from "preact";
import { Avatar } from "../../kit/Avatar";
import { Icon, Prop } from "../../kit/Icon";
import type { Panel } from "../shared/game";
import type { Claim } from "./game";
import { Coin, StarDie } from "./pieces";
import { t } from "./words";
import "./how-to.css";

/** A panel whose picture is rows of the game's own pieces. */
export function panel(text: string, ...rows: ComponentChildren[]): Panel {
  const picture = (): JSX.Element => (
    <div class="dice-scene" aria-hidden="true">
      {rows.map((row, index) => (
        <div key={index}>{row}</div>
      ))}
    </div>
  );
  return { text, picture };
}

interface ThrownProps {
  dice: number[];
  seat?: number;
  /** The number whose dice are kept. */
  keeps?: number;
}

/** A 0 is a die in the air. */
export function Thrown({ dice, seat = 0, keeps }: ThrownProps): JSX.Element {
  return (
    <span class="dice-row" data-seat={seat}>
      {dice.map((number, position) => (
        <span key={position} class={number === keeps ? "kept" : undefined}>
          <StarDie number={number} isInTheAir={number === 0} />
        </span>
      ))}
    </span>
  );
}

export function Tapping({ claim }: { claim: Claim }): JSX.Element {
  return (
    <span class="scene-button">
      <Prop src={claim.picture} />
      <Prop src={hand} class="scene-hand" />
    </span>
  );
}

export const THEN = <Icon name="next" />;
export const FOX = <Avatar of={{ avatar: "fox" }} seat={0} />;
export const FOX_PLAYER = { player: { avatar: "fox" }, seat: 0 } as const;
export const PANDA = <Avatar of={{ avatar: "panda" }} seat={1} />;
export const TROPHY = <Prop src={trophy} />;

export const rollingPanel = (): Panel =>
  panel(
    t("how.roll"),
    <>
      {FOX}
      <Thrown dice={[0, 0, 0, 0]} />
    </>,
    <>
      {PANDA}
      <Thrown dice={[0, 0, 0, 0]} seat={1} />
    </>,
  );

export const keepingPanel = (): Panel =>
  panel(
    t("how.keep"),
    <>
      <Thrown dice={[3, 3, 0, 0]} keeps={3} />
      <Prop src={wand} />
    </>,
    <>
      {THEN}
      <Thrown dice={[3, 3, 3, 3]} keeps={3} />
    </>,
  );

export const mostTokensPanel = (): Panel =>
  panel(
    t("how.most"),
    <>
      {FOX}
      <Coin number={2} />
      <Coin number={5} />
      <Coin number={3} />
      {TROPHY}
    </>,
    <>
      {PANDA}
      <Coin number={4} />
    </>,
  );

/** Four 3s and a tap on `claim` lead to `result`. */
export function claiming(text: string, claim: Claim, result: ComponentChildren): Panel {
  return panel(
    text,
    <Thrown dice={[3, 3, 3, 3]} />,
    <>
      <Tapping claim={claim} />
      {THEN}
      {result}
    </>,
  );
}

export function falseStart(claim: Claim): Panel {
  return panel(
    t("how.false_start"),
    <Thrown dice={[3, 5, 3, 1]} />,
    <>
      <Tapping claim={claim} />
      {THEN}
      <Prop src={snowflake} />
    </>,
  );
}
