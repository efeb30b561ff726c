import type { JSX } from "preact";
import { WHITE } from "../../../../kit/art/palette";
import { oval } from "../../../../kit/art/shapes";
import { Alien } from "../alien/figure";
import { Bush, Flower, Outdoors, PALE, Scene } from "../backdrops";
import { puff } from "../people";
import { Ship } from "./ship";

/** Shown while the child guesses, so nothing in it hints at a feeling. */
export function Arrival(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Bush x={292} y={182} />
        <Flower x={272} y={222} scale={1.2} />
        <Flower x={298} y={210} fill={PALE.white} />
      </Outdoors>
      <Ship x={82} y={202} scale={1.6} steps />
      <Alien mood="plain" x={204} y={228} scale={1.2} />
      <path d={puff(122, 36, 30, 20, 9) + oval(150, 72, 6) + oval(162, 88, 3.5)} fill={WHITE} />
      <path d="M108 36h.1M122 36h.1M136 36h.1" stroke={PALE.violet} stroke-width="8" />
    </Scene>
  );
}
