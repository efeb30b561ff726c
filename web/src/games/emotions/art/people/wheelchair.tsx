import type { JSX } from "preact";
import { CORAL, SKY, SLATE, STEEL, SUN } from "../../../../kit/art/palette";
import { box, oval, Streak } from "../../../../kit/art/shapes";
import { Limb } from "./pen";

export function WheelchairFrame(): JSX.Element {
  return (
    <>
      <Limb d="M-35-72h10l4 42H16l7 25h20" color={SKY.shade} width={3} />
      <path d={box(-26, -68, 12, 38, 4) + box(-22, -34, 44, 7, 3)} fill={SLATE.base} />
      <path d={oval(20, -5, 5)} fill={STEEL.base} />
    </>
  );
}

/** The near wheel, which goes in front of the rider. */
export function WheelchairWheel(): JSX.Element {
  return (
    <>
      <path d={oval(-12, -22, 22)} fill={SLATE.base} />
      <path d={oval(-12, -22, 17)} fill={SUN.base} stroke-width="1.3" />
      <Streak d="M-12-36v28M-26-22H2M-22-32l20 20M-2-32l-20 20" color={SUN.light} width={2} />
      <path d={oval(-12, -22, 4)} fill={CORAL.base} />
    </>
  );
}
