import type { JSX } from "preact";
import { SLATE, STEEL, SUN, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { Star } from "./featureParts";
import type { Look } from "./looks";
import { Pair } from "./pen";

const SHIRT = "M-7-41Q-17-40-17-29L-18 0Q0 5 18 0L17-29Q17-40 7-41Z";
const DRESS = "M-7-41Q-16-40-16-28L-25 7Q0 15 25 7L16-28Q16-40 7-41Z";
const COAT = "M-7-41Q-17-40-17-29L-20 9Q0 13 20 9L17-29Q17-40 7-41Z";

/** A child's trunk and clothes, from between the hips. */
export function Torso({ look }: { look: Look }): JSX.Element {
  const { outfit, top, pattern, skin } = look;
  const shape = outfit === "dress" ? DRESS : outfit === "coat" ? COAT : SHIRT;
  return (
    <>
      <Solid d={shape} tone={top} lit={[-10, -30]}>
        {pattern === "stripes" && (
          <Streak
            d="M-15-27q15 3 30 0M-16-17q16 3 32 0M-16-7q16 3 32 0"
            color={top.light}
            width={3.6}
          />
        )}
        {pattern === "dots" && (
          <Streak
            d="M-8-25h.1M7-26h.1M0-16h.1M-12-10h.1M12-11h.1M-3-4h.1M8 1h.1M-15 2h.1"
            color={WHITE}
            width={4}
          />
        )}
      </Solid>
      {pattern === "star" && <Star y={-18} fill={SUN.light} />}
      {outfit === "dungarees" && (
        <>
          <path
            d="M-18 0v-10q8-1 8-9v-21h4v13H6v-13h4v21q0 8 8 9V0Q0 5-18 0Z"
            fill={look.bottom}
            stroke-width="1.5"
          />
          <path d="M-5-18H5q0 8-5 8t-5-8Z" stroke-width="1.1" />
          <Pair>
            <Patch d={oval(7, -24, 1.7)} fill={WHITE} />
          </Pair>
        </>
      )}
      {outfit === "coat" && (
        <path d="M-8-40L0-24 8-40M0-24V10M4-17h.1M4-8h.1M-14-4h7" stroke-width="1.5" />
      )}
      {outfit === "jumper" && <path d="M-17-3.5Q0 1 17-3.5" stroke-width="1.1" />}
      <path d="M-6-47v7q6 7 12 0v-7Z" fill={skin.shade} stroke-width="1.5" />
      {look.stethoscope && (
        <>
          <Streak d="M-8-40q-3 14 3 15M8-40q3 9 0 17" color={SLATE.base} width={2} />
          <path d={oval(8, -21, 3.4, 2.4)} fill={STEEL.shade} stroke-width="1.3" />
        </>
      )}
    </>
  );
}
