import sweat from "prop:sweat-droplets";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MarsView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { Prop } from "../../../kit/Icon";
import { animate, useChange } from "../../../kit/motion";
import { chirp, play } from "../../../kit/sound";
import { Figure } from "../art/Figure";
import { ItemPicture } from "../pictures";
import { isLow } from "../supplies";
import { nameOf, placed } from "./cells";
import { reactionTo } from "./reaction";
import "./walker.css";

/** As long as --glide in map-view.css, which carries the figure to its cell. */
const WALK_MS = 800;
const STRIDES = 3;
const STRIDE_MS = WALK_MS / STRIDES;

/** The explorer, who walks from tile to tile and reacts to what happens there. */
export function Walker({ table }: { table: Table<MarsView> }): JSX.Element {
  const { view, events } = table;
  const player = table.seats[0] ?? {};
  const figure = useRef<HTMLDivElement>(null);
  const { pose, mood } = reactionTo(events, view);
  const isDriving = events.some(({ key }) => key === "drove");
  const isOnFoot = events.some(({ key }) => key === "walked" || key === "retreated");

  useChange(view.x, (before) => figure.current?.classList.toggle("westward", view.x < before));
  useChange(nameOf(view), () => isDriving || stride(figure.current));
  useEffect(() => {
    if (isOnFoot)
      for (let step = 0; step < STRIDES; step++) play("step", (step * STRIDE_MS) / 1000);
    if (mood) chirp("explorer", mood, isOnFoot ? WALK_MS / 1000 : 0.3);
    if (mood === "happy") hop(figure.current, isOnFoot ? WALK_MS : 0);
  }, [table.seq]);

  return (
    <div class="mars-explorer" style={placed(view)} aria-hidden="true">
      <div ref={figure}>
        <div class="striding">
          <Figure of={player} pose="walk" />
        </div>
        <div class="striding">
          <Figure of={player} pose="stand" />
        </div>
        <div class={isDriving ? "driving" : undefined}>
          <Figure of={player} pose={isDriving ? "sit" : pose} />
          {isLow(view.air) && !table.outcome && <Prop src={sweat} class="mars-sweat" />}
          {isDriving && <ItemPicture picture="buggy" />}
        </div>
      </div>
    </div>
  );
}

/** Two drawings take turns, in place of the one at rest. */
function stride(figure: HTMLElement | null): void {
  const [apart, together, resting] = figure?.children ?? [];
  const timing = { duration: STRIDE_MS, iterations: STRIDES };
  const frames = (opacities: number[]): Keyframe[] =>
    opacities.map((opacity) => ({ opacity, easing: "step-end" }));
  animate(apart, frames([1, 0, 0]), timing);
  animate(together, frames([0, 1, 1]), timing);
  animate(resting, frames([0, 0]), timing);
  animate(figure, [{ translate: "0 0" }, { translate: "0 -7%" }, { translate: "0 0" }], timing);
}

function hop(figure: HTMLElement | null, delay: number): void {
  const up = [{ translate: "0 0" }, { translate: "0 -22%" }];
  animate(figure, up, {
    delay,
    duration: 220,
    iterations: 4,
    direction: "alternate",
    easing: "ease-out",
  });
}
