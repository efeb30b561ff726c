import type { JSX } from "preact";
import { GROUND, LivingRoom, Scene } from "../backdrops";
import { Hero } from "../people";

/** For cards that have no picture of their own, so nothing happens in it. */
export function GeneralScene(): JSX.Element {
  return (
    <Scene>
      <LivingRoom />
      <Hero x={160} y={GROUND} scale={1.25} look="curlsMint" />
    </Scene>
  );
}
