import type { JSX } from "preact";
import { CORAL, ORANGE, SKY, STEEL, SUN, type Tone, WHITE } from "../../../../kit/art/palette";
import { box, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { At, type Spot } from "./pen";

const HULL: Tone = { base: WHITE, shade: STEEL.base, light: WHITE };

function Fin(): JSX.Element {
  return <Solid d="M-17-38Q-36-28-32 0Q-25-11-12-13Z" tone={CORAL} lit={[-28, -26]} />;
}

export function Flame(): JSX.Element {
  return (
    <>
      <path d="M-10-8Q-19 8-13 22L-8 15Q-7 30 0 42Q7 30 8 15L13 22Q19 8 10-8Z" fill={ORANGE.base} />
      <Patch d="M-8-7Q-12 10 0 30Q12 10 8-7Z" fill={SUN.base} />
      <Patch d="M-4-7Q-6 5 0 15Q6 5 4-7Z" fill={WHITE} />
    </>
  );
}

/** About 88 units tall, standing on its origin. */
export function Ship(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Fin />
      <At x={0} y={0} flip>
        <Fin />
      </At>
      <Solid d={box(-11, -16, 22, 10, 3)} tone={STEEL} lit={[-8, -14]} />
      <Solid d="M0-88C26-72 28-36 15-13H-15C-28-36-26-72 0-88Z" tone={HULL} lit={[-16, -54]}>
        <path d="M0-88Q13-80 18-66Q0-71-18-66Q-13-80 0-88Z" fill={CORAL.base} />
        <Streak d="M-9-73q2-5 7-8" color={CORAL.light} width={2} />
      </Solid>
      <circle cy="-47" r="14" fill={STEEL.base} />
      <circle cy="-47" r="11" fill={SKY.base} />
      <Streak d="M-6.5-48q1-5 6-6" color={SKY.light} width={2.2} />
      <path d={box(-2.5, -27, 5, 26, 2.5)} fill={CORAL.base} />
    </At>
  );
}
