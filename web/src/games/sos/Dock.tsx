import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SosView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { Art } from "../../kit/Art";
import { Die, TUMBLE_MS, Unrolled } from "../../kit/Die";
import { playButton } from "../../kit/focus";
import { TapMe } from "../../kit/TapMe";
import { Undo } from "../../kit/Undo";
import { listOf } from "../../kit/words";
import { Footprint } from "./art/footprint";
import { Hazard } from "./art/hazards";
import { DieFace } from "./DieFace";
import { faceName, hazardName, t } from "./words";
import "./dock.css";

interface DockProps {
  table: Table<SosView>;
  /** Whose card it is. */
  seat: number;
  card: ComponentChildren;
  onRoll(): void;
  onUndo(): void;
}

/** What a player has in front of them: their card, the die, and what is left of the roll. */
export function Dock({ table, seat, card, onRoll, onUndo }: DockProps): JSX.Element {
  const { view } = table;
  const roll = table.offers.find((offer) => offer.piece === "roll");
  const sides = useMemo(
    () => view.board.die.map((face, side) => <DieFace key={side} face={face} />),
    [JSON.stringify(view.board.die)],
  );
  const lastThrow = useRef({ seq: 0, atMs: 0 });
  const isJustRolled = table.events.some(({ key }) => key === "rolled");
  if (isJustRolled && lastThrow.current.seq !== table.seq) {
    lastThrow.current = { seq: table.seq, atMs: performance.now() };
  }
  // The second half of a double tap is no attempt to roll twice, and needs no telling off.
  const tapDie = (): void => {
    if (roll || performance.now() - lastThrow.current.atMs > TUMBLE_MS) onRoll();
  };
  return (
    <div class="dock sos-dock">
      <div class="sos-own-card" data-seat={seat}>
        {card}
      </div>
      <button
        type="button"
        class="sos-die"
        aria-label={
          roll ? say(roll) : view.face ? t("die.shows", { face: faceName(view.face) }) : t("die")
        }
        data-piece="roll"
        data-rest=""
        onClick={tapDie}
        {...playButton(roll ? 5 : null)}
      >
        <Die
          face={view.face && !roll ? <DieFace face={view.face} /> : <Unrolled />}
          others={sides}
          throws={lastThrow.current.seq}
        />
        {roll && <TapMe />}
      </button>
      <Left view={view} />
      <span class="unseen" aria-live="polite">
        {table.offers.length > 0 && view.rolled && !isJustRolled && leftText(view)}
      </span>
      <Undo possible={table.undo !== null} onTap={onUndo} />
    </div>
  );
}

function leftText({ steps_left: steps, hazard_left: hazard }: SosView): string {
  const parts = [...Array(steps).fill(t("left.step")), ...(hazard ? [hazardName(hazard)] : [])];
  return t("left", { parts: listOf(parts, "unit") });
}

/** One chip for each part of the roll. Those that have been used fade. */
function Left({ view }: { view: SosView }): JSX.Element {
  const { face, steps_left: steps, hazard_left: hazard } = view;
  if (!view.rolled || !face) return <div class="sos-left" />;
  return (
    <div class="sos-left" role="img" aria-label={leftText(view)}>
      {Array.from({ length: face.steps }, (_, step) => (
        <Art key={step} class={step < face.steps - steps ? "used" : ""}>
          <Footprint />
        </Art>
      ))}
      {face.hazard && (
        <Art class={hazard ? "" : "used"}>
          <Hazard kind={face.hazard} />
        </Art>
      )}
    </div>
  );
}
