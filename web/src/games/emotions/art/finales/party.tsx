import type { JSX } from "preact";
import { CORAL, MINT, ORANGE, PINK, PURPLE, SKY, SUN } from "../../../../kit/art/palette";
import { Streak } from "../../../../kit/art/shapes";
import { Alien } from "../alien/figure";
import { Bunting, Outdoors, Scene, Wash } from "../backdrops";
import { At, Child } from "../people";
import { Ship } from "./ship";

const CONFETTI_TONES = [CORAL, SKY, SUN, PURPLE, MINT];

/** Arithmetic scatters the pieces, so the picture is the same every time. */
function Confetti(): JSX.Element {
  return (
    <>
      {Array.from({ length: 36 }, (_, i) => (
        <At key={i} x={8 + i * 8.7} y={28 + ((i * 23) % 53)} tilt={i * 47}>
          <Streak
            d="M-2 0h4"
            color={(CONFETTI_TONES[i % CONFETTI_TONES.length] ?? SUN).base}
            width={3}
          />
        </At>
      ))}
    </>
  );
}

export function Party(): JSX.Element {
  return (
    <Scene>
      <Outdoors sky="evening">
        <Bunting />
        <Wash from={124} fill="#c9edae" />
      </Outdoors>
      <Confetti />
      <Ship x={50} y={132} scale={0.9} />
      <Ship x={270} y={132} scale={0.9} color={SKY.base} />
      <Alien mood="happy" x={128} y={136} scale={0.6} skin={SUN} suit={SKY} facing="left" />
      <Child look="headscarfTeal" face="happy" x={194} y={136} scale={0.58} />
      <Alien mood="happy" x={40} y={226} scale={0.58} skin={PINK} suit={MINT} />
      <Child look="puffsPink" face="happy" x={100} y={234} scale={0.6} />
      <Child look="gingerStripes" face="happy" x={220} y={234} scale={0.6} facing="left" />
      <Alien mood="happy" x={280} y={226} scale={0.58} skin={ORANGE} suit={PURPLE} facing="left" />
      <Alien mood="happy" x={160} y={234} scale={0.66} />
    </Scene>
  );
}
