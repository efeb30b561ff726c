import type { JSX } from "preact";
import type { MarsAir } from "../../../client/generated/wire";
import { Patch } from "../../../kit/art/shapes";
import { PLAIN } from "../art/land/plain";
import { Scene } from "../art/scenes/pen";
import { Moon } from "../art/scenes/scenery";
import { stepsOf } from "../supplies";
import "./horizon.css";

/** With fewer steps of air than this, the day begins to fade. */
const DAYLIGHT_STEPS = 7;

const SKYLINE = (
  <svg viewBox="0 0 1400 140" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <Scene>
      <Moon x={460} y={56} size={0.55} tilt={-18} />
      <Patch
        d="M0 104Q80 84 150 98Q230 92 290 56q22 7 46 0Q400 96 500 100Q580 80 650 98Q760 104 830 92Q900 86 950 50q26 8 54 0Q1070 96 1170 100Q1290 76 1400 102V140H0Z"
        fill="#c9606a"
      />
      <Patch
        d="M0 118l40-6 10-30h44l10 28 90 8 20-14h36l12 14 110 2 14-12 8-30h30l6 16h20l12 26 70-2 12-10 6-26h40l10 32 96 6 18-14h30l10 12 90 0 12-34h52l8 18h16l10 18 130-2 14-12 8-28h46l12 36 110 4 14-20h36l10 20 88 2V140H0Z"
        fill={PLAIN.base}
      />
      <Patch
        d="M80 82h14l10 28-22 2ZM416 78h8l6 16h20l12 26h-38ZM586 82h14l10 32-24-2ZM888 84h20l8 18h16l10 18h-48ZM1126 78h14l12 36-26-2Z"
        fill={PLAIN.shade}
      />
    </Scene>
  </svg>
);

/** The sky and the far hills, under which the map slides. Night falls as the air runs low. */
export function Horizon({ air }: { air: MarsAir }): JSX.Element {
  return (
    <div class="mars-horizon">
      <div style={{ opacity: Math.max(0, 1 - stepsOf(air) / DAYLIGHT_STEPS) }} />
      {SKYLINE}
    </div>
  );
}
