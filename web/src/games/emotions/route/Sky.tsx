import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { EmotionsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { say } from "../../../client/wording";
import { Art } from "../../../kit/Art";
import { Pips } from "../../../kit/art/pips";
import { Die, Unrolled } from "../../../kit/Die";
import { Icon } from "../../../kit/Icon";
import { useSize } from "../../../kit/size";
import { TapMe } from "../../../kit/TapMe";
import { offerOf } from "../../shared/offers";
import { ChildButton } from "../ChildButton";
import { t } from "../words";
import { Count } from "./Count";
import { Fleet } from "./Fleet";
import { stepsOf } from "./flight";
import { layOut } from "./layout";
import { RouteMap } from "./RouteMap";
import { useSkySounds } from "./sounds";
import "./sky.css";

const FACES = [1, 2, 3, 4, 5, 6];

interface SkyProps {
  table: Table<EmotionsView>;
  isFlying: boolean;
  onRoll(): void;
  onSeeCard(): void;
}

/** The route with its ships, and the die. */
export function Sky(props: SkyProps): JSX.Element {
  const { table } = props;
  const { route } = table.view;
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const aspect = size ? size.width / size.height : 1;
  // The map is costly, and a glide is plotted once, so both wait until the sky's shape is known.
  const isMeasured = size !== null;
  const [layout, map] = useMemo(() => {
    const laidOut = layOut(route.earth, aspect);
    return [laidOut, <RouteMap route={route} layout={laidOut} />] as const;
  }, [JSON.stringify(route), aspect]);
  const steps = stepsOf(table.events, route.earth);
  useSkySounds(table, steps);
  const { width, height, die } = layout;
  return (
    <div ref={room} class="emotions-sky" dir="ltr">
      <div
        class={`emotions-route ${width > height ? "wide" : ""}`}
        style={{ "--across": width, "--down": height, "--die-x": die.x, "--die-y": die.y }}
      >
        {isMeasured && map}
        <Count view={table.view} {...{ layout, steps }} />
        {isMeasured && <Fleet {...{ table, layout, steps }} />}
        <DieTray {...props} />
      </div>
    </div>
  );
}

function DieTray({ table, isFlying, onRoll, onSeeCard }: SkyProps): JSX.Element {
  const { view } = table;
  const roll = offerOf(table.offers, "roll");
  const pips = (face: number): JSX.Element => (
    <Art key={face}>
      <Pips count={face} />
    </Art>
  );
  return (
    <div class="emotions-die-tray" data-seat={view.active}>
      {!view.is_called_home && (
        <ChildButton
          class="emotions-die"
          name={roll ? say(roll) : t("die.shows", { face: view.die })}
          action="roll"
          onTap={roll && onRoll}
        >
          <Die
            face={view.die && !roll ? pips(view.die) : <Unrolled />}
            others={FACES.map(pips)}
            throws={isFlying ? table.seq : 0}
          />
          {roll && <TapMe />}
        </ChildButton>
      )}
      {isFlying && (
        <ChildButton class="emotions-pile" name={t("card.see")} onTap={onSeeCard}>
          <Icon name="help" />
        </ChildButton>
      )}
    </div>
  );
}
