import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MarsItem } from "../../../client/generated/wire";
import { CREAM, GREEN, SKY } from "../../../kit/art/palette";
import { oval, Patch, Solid } from "../../../kit/art/shapes";
import { chirp, play } from "../../../kit/sound";
import { Figure, Head, type Player } from "../art/Figure";
import { DAWN, RUST } from "../art/scenes/colors";
import { Cloud, Glints } from "../art/scenes/effects";
import { Halo } from "../art/scenes/halo";
import { Arch } from "../art/scenes/masonry";
import { discs } from "../art/scenes/pen";
import { Landscape, Rock, Stars } from "../art/scenes/scenery";
import { Flame, Ship } from "../art/scenes/ship";
import { Layer, Treasures } from "./parts";
import "./lift-off.css";

/** When the engine lights, as --launch in lift-off.css has it. */
const LAUNCH_SECONDS = 1.6;

const SPACE = (
  <Layer class="whole">
    <Stars bottom={135} />
    <Glints
      at={[
        [24, 22, 5],
        [92, 14, 3],
        [226, 76, 4],
        [58, 56, 3],
      ]}
    />
    <circle cx="22" cy="176" r="84" fill={RUST.light} stroke="none" opacity=".25" />
    <circle cx="22" cy="176" r="78" fill={RUST.base} />
    <Patch
      d={discs(
        [
          [14, 112, 11],
          [48, 122, 8],
          [24, 130, 5],
          [68, 132, 4],
        ],
        0.45,
      )}
      fill={RUST.shade}
    />
  </Layer>
);

const EARTH = (
  <Layer class="earth" viewBox="-30 -30 60 60">
    <Halo x={0} y={0} r={30} color={SKY.light} />
    <Solid d={oval(0, 0, 18)} tone={SKY} lit={[-10, -10]}>
      <Patch
        d="M-14-8q6-8 13-6q4 5-2 8q-1 7-6 6q-5-2-5-8ZM2 3q7-5 13 0q0 8-7 11q-5-4-6-11Z"
        fill={GREEN.base}
      />
    </Solid>
  </Layer>
);

const LAND = (
  <Layer class="whole land">
    <Landscape light={DAWN} horizon={104} skyline="mesas" />
    <Arch x={204} y={112} size={0.6} />
    <Rock x={24} y={116} />
  </Layer>
);

const SMOKE = (
  <Layer class="whole smoke">
    <Cloud
      puffs={[
        [66, 128, 10],
        [84, 122, 14],
        [104, 128, 14],
        [124, 130, 13],
        [144, 122, 15],
        [164, 128, 10],
      ]}
      tone={CREAM}
    />
  </Layer>
);

/** The explorer runs aboard, the ground falls away, and the ship heads for Earth. */
export function LiftOff(props: { player: Player; artifacts: MarsItem[] }): JSX.Element {
  useEffect(() => {
    play("launch", LAUNCH_SECONDS);
    chirp("explorer", "happy", LAUNCH_SECONDS + 1.6);
  }, []);
  return (
    <div class="mars-ending mars-lift-off">
      {SPACE}
      {EARTH}
      {LAND}
      <div class="ship">
        <Layer class="whole flame" viewBox="-45 -90 90 90">
          <Flame />
        </Layer>
        <Layer class="whole" viewBox="-45 -90 90 90">
          <Ship x={0} y={0} />
        </Layer>
        <Layer class="passenger" viewBox="0 0 100 100">
          <Head of={props.player} />
        </Layer>
      </div>
      <div class="boarding">
        <Figure of={props.player} pose="run" />
      </div>
      {SMOKE}
      <Treasures artifacts={props.artifacts} />
    </div>
  );
}
