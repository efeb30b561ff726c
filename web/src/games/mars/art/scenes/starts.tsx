import type { JSX } from "preact";
import { MINT, SUN } from "../../../../kit/art/palette";
import { DUSK } from "./colors";
import { Explorer } from "./explorer";
import { Halo } from "./halo";
import { Arch, Gem, Pillar } from "./masonry";
import { Scene } from "./pen";
import { Landscape, Stars } from "./scenery";

export function Ruins(): JSX.Element {
  return (
    <Scene>
      <Landscape light={DUSK} horizon={84} skyline="mesas">
        <Stars bottom={40} />
      </Landscape>
      <Halo x={150} y={78} r={64} color={SUN.light} />
      <Arch x={150} y={98} size={1.05} />
      <Pillar x={214} y={106} glyphs={2} tilt={7} />
      <Pillar x={24} y={100} glyphs={2} size={0.85} tilt={-6} />
      <Gem x={126} y={98} size={1.2} tone={MINT} />
      <Gem x={151} y={90} size={1.8} />
      <Gem x={177} y={98} size={1.2} tone={SUN} />
      <Explorer x={74} y={112} pose="cheer" />
    </Scene>
  );
}
