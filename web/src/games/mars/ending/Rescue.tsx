import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MarsItem } from "../../../client/generated/wire";
import { MINT, SKY, STEEL, SUN, WHITE } from "../../../kit/art/palette";
import { Robot } from "../../../kit/art/robots";
import { oval, Patch, Solid, Streak } from "../../../kit/art/shapes";
import { chirp, play } from "../../../kit/sound";
import { AirTank } from "../art/effects";
import { Figure, type Player } from "../art/Figure";
import { DUSK, type Light, NIGHT, PEACH, PLUM } from "../art/scenes/colors";
import { discs, Limb } from "../art/scenes/pen";
import { Landscape, Moon, Rock, Stars } from "../art/scenes/scenery";
import { Flame, Ship } from "../art/scenes/ship";
import { Layer, Treasures } from "./parts";
import type { Reason } from "./summary";
import "./rescue.css";

type Setback = Exclude<Reason, "reached_ship">;

/** When the rescuer has come, as --arrival in rescue.css has it. */
const ARRIVAL_SECONDS = 2.2;
const LIGHTS: Record<Setback, Light> = { out_of_air: NIGHT, out_of_time: DUSK, ended: PEACH };

const SAUCER = (
  <Layer class="whole" viewBox="-40 -34 80 50">
    <path d="M-19-2A19 27 0 0 1 19-2Z" fill={SKY.light} />
    <g transform="translate(-15 -28) scale(.3)">
      <Robot level="gentle" />
    </g>
    <path d={oval(0, 10, 15, 5)} fill={STEEL.shade} />
    <Solid d="M-38 4Q-30-6-19-4Q0 2 19-4Q30-6 38 4Q0 20-38 4Z" tone={MINT} lit={[-20, -4]} />
    <path
      d={discs([
        [-23, 3, 2.2],
        [-8, 5.5, 2.4],
        [8, 5.5, 2.4],
        [23, 3, 2.2],
      ])}
      fill={SUN.base}
      stroke-width="1"
    />
  </Layer>
);

const AIR_ON_A_LINE = (
  <>
    <Streak d="M0-14V28" color={WHITE} width={1.2} />
    <g transform="translate(-16 26) scale(.32)">
      <AirTank />
    </g>
  </>
);

const LADDER = (
  <Limb d="M-7-14V62M7-14V62M-7 0H7M-7 13H7M-7 26H7M-7 39H7M-7 52H7" color={SUN.base} width={2} />
);

interface RescueProps {
  reason: Setback;
  player: Player;
  artifacts: MarsItem[];
  isShipFound: boolean;
}

/** The explorer waits, and a rescuer flies in with what is needed: air, or a ride home. */
export function Rescue({ reason, player, artifacts, isShipFound }: RescueProps): JSX.Element {
  const needsAir = reason === "out_of_air";
  const hasShipLeft = reason === "out_of_time";
  useEffect(() => {
    play("whoosh", ARRIVAL_SECONDS - 1);
    chirp("robot", "hello", ARRIVAL_SECONDS);
    chirp("explorer", "happy", ARRIVAL_SECONDS + 0.8);
  }, []);
  return (
    <div class="mars-ending mars-rescue">
      <Layer class="whole">
        <Landscape light={LIGHTS[reason]} horizon={98} skyline="mesas">
          {reason !== "ended" && <Stars />}
          <Moon x={28} y={24} size={0.36} tilt={-18} />
        </Landscape>
        {isShipFound && !hasShipLeft && <Ship x={212} y={108} size={0.62} />}
        <Rock x={228} y={130} size={0.9} tone={PLUM} />
      </Layer>
      {hasShipLeft && (
        <Layer class="leaving" viewBox="-45 -90 90 90">
          <Flame />
          <Ship x={0} y={0} />
        </Layer>
      )}
      <Layer class="whole beam">
        <Patch d="M138 42H162L192 124Q136 136 78 124Z" fill="#fff4bd55" />
      </Layer>
      <div class="hatch">
        <Layer class="lowered" viewBox="-20 0 40 66">
          {needsAir ? AIR_ON_A_LINE : LADDER}
        </Layer>
      </div>
      <div class="saucer">{SAUCER}</div>
      <div class="explorer waiting">
        <Figure of={player} pose="ponder" />
      </div>
      <div class="explorer glad">
        <Figure of={player} pose={needsAir ? "cheer" : "wave"} />
      </div>
      {needsAir &&
        [0, 1, 2].map((place) => (
          <i key={place} class="mars-bubble" style={{ "--place": place }} />
        ))}
      <Treasures artifacts={artifacts} />
    </div>
  );
}
