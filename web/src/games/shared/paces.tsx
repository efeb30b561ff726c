import rabbit from "prop:rabbit";
import rocket from "prop:rocket";
import snail from "prop:snail";
import turtle from "prop:turtle";
import type { JSX } from "preact";
import type { Handicap } from "../../client/generated/wire";
import { Choice } from "../../kit/Choice";
import { Prop } from "../../kit/Icon";
import { t } from "./words";

interface Pace {
  name: "rocket" | "usual" | "turtle" | "snail";
  picture: string;
  handicap: Handicap;
}

const USUAL: Pace = { name: "usual", picture: rabbit, handicap: {} };

/** A seat's speed in a race: how long its dice tumble, and how late its grabs count. */
const PACES: Pace[] = [
  { name: "rocket", picture: rocket, handicap: { tumble_ms: 350 } },
  USUAL,
  { name: "turtle", picture: turtle, handicap: { tumble_ms: 1300, reach_ms: 350 } },
  { name: "snail", picture: snail, handicap: { tumble_ms: 2400, reach_ms: 800 } },
];

/** For a racer who is to be so many paces slower than the quickest. */
export function handicapBehind(paces: number): Handicap {
  return (PACES[Math.min(paces, PACES.length - 1)] ?? USUAL).handicap;
}

function paceOf({ tumble_ms }: Handicap): Pace {
  return PACES.find((pace) => pace.handicap.tumble_ms === tumble_ms) ?? USUAL;
}

interface PaceChoiceProps {
  name: string;
  value: Handicap;
  onChange(handicap: Handicap): void;
}

export function PaceChoice({ name, value, onChange }: PaceChoiceProps): JSX.Element {
  return (
    <Choice
      legend={t("pace.of", { name })}
      titled
      options={PACES.map((pace) => ({
        value: pace,
        label: t(`pace.${pace.name}`),
        picture: <Prop src={pace.picture} />,
      }))}
      value={paceOf(value)}
      onChange={(pace) => onChange(pace.handicap)}
    />
  );
}

/** Shows everyone that a seat has a handicap. */
export function PaceBadge({ handicap }: { handicap: Handicap }): JSX.Element | null {
  const pace = paceOf(handicap);
  return pace === USUAL ? null : (
    <img class="prop pace" src={pace.picture} alt={t(`pace.${pace.name}`)} />
  );
}
