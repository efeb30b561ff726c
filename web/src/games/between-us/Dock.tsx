import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { BetweenUsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { Art } from "../../kit/Art";
import { Pips } from "../../kit/art/pips";
import { Die, Unrolled } from "../../kit/Die";
import { playButton } from "../../kit/focus";
import { isDoubleTap } from "../../kit/gestures";
import { TapMe } from "../../kit/TapMe";
import { Choices } from "./Choices";
import type { Moment } from "./journey";
import { travellerOf } from "./sides";
import { Tally } from "./Tally";
import { t } from "./words";
import "./dock.css";

interface DockProps {
  table: Table<BetweenUsView>;
  moment: Moment | undefined;
  onAction(action: string): void;
}

/** The dice, and beside them the hops that are needed, or the choices of a double. */
export function Dock({ table, moment, onAction }: DockProps): JSX.Element {
  const view = moment?.view ?? table.view;
  const { side, needed } = travellerOf(view, view.active);
  const isChoosing = view.choosing && table.offers.length > 0;
  const isDouble = view.choosing || moment?.kind === "double";
  const isBusy = moment !== undefined;
  return (
    <div class={`dock between-dock ${isChoosing ? "choosing" : ""}`} data-seat={view.active}>
      {useMemo(
        () => (
          <Dice {...{ table, isDouble, isBusy, onAction }} />
        ),
        [table, isDouble, isBusy],
      )}
      {isChoosing ? (
        <Choices table={table} onAction={onAction} />
      ) : (
        <Tally side={side} needed={needed} count={moment?.count} />
      )}
    </div>
  );
}

function Dice(
  props: Omit<DockProps, "moment"> & { isDouble: boolean; isBusy: boolean },
): JSX.Element {
  const { table, isDouble, isBusy, onAction } = props;
  const { dice, faces } = table.view;
  const roll = table.offers.find(({ piece }) => piece === "roll");
  const lastThrow = useRef(0);
  if (table.events.some(({ key }) => key.startsWith("rolled"))) lastThrow.current = table.seq;
  // Small children count the spots of the dice that they know.
  const faceOf = (face: number): ComponentChildren =>
    faces.includes(0) ? (
      face
    ) : (
      <Art>
        <Pips count={face} />
      </Art>
    );
  const [first = "?", second = "?"] = dice;
  return (
    <button
      type="button"
      dir="ltr"
      class={`between-dice ${isDouble ? "double" : ""} ${roll && !isBusy ? "ready" : ""}`}
      data-rest=""
      data-action={roll?.action}
      onClick={() => isDoubleTap() || onAction("roll")}
      {...playButton(roll ? 5 : null)}
    >
      {[0, 1].map((place) => (
        <Die
          key={place}
          face={place in dice ? faceOf(dice[place] ?? 0) : <Unrolled />}
          others={faces.map(faceOf)}
          throws={lastThrow.current}
        />
      ))}
      {roll && !isBusy && <TapMe />}
      <span class="unseen">{roll ? say(roll) : t("dice.show", { first, second })}</span>
    </button>
  );
}
