import type { ComponentChildren, JSX } from "preact";
import { SKY, SUN } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { Rosy } from "./featureParts";
import { FEATURES } from "./features";
import type { Expression } from "./feelings";
import { FrontHair, HAIR } from "./hair";
import type { Look } from "./looks";
import { At, Limb, Pair } from "./pen";

const SKULL = "M-33 0C-33-21-19-31 0-31S33-21 33 0C33 20 19 31 0 31S-33 20-33 0Z";
const BEARD = "M-33 3Q-27 14-14 12Q0 8 14 12Q27 14 33 3C34 26 17 38 0 38S-34 26-33 3Z";

interface HeadProps {
  look: Look;
  /** Null leaves the face blank. */
  face: Expression | null;
  /** How far the features slide towards the way the person faces. */
  turn: number;
  /** Drawn on the skin, under the features. */
  children?: ComponentChildren;
}

/** A head 66 wide around its middle, without the hair that hangs behind the body. */
export function Head({ look, face, turn, children }: HeadProps): JSX.Element {
  const { skin, hair, hairColor } = look;
  const Features = face ? FEATURES[face] : Rosy;
  return (
    <>
      {!HAIR[hair].coversEars && (
        <Pair>
          <path d={oval(33.5, 4, 5.5, 6.5)} fill={skin.base} />
          <Streak d="M35 1.5q2 2.5 0 5" color={skin.shade} width={1.6} />
        </Pair>
      )}
      <Solid d={SKULL} tone={skin} lit={[-4, -16]}>
        {face === "angry" && <Patch d={SKULL} fill="#ff35454d" />}
      </Solid>
      {look.beard && (
        <>
          <path d={BEARD} fill={hairColor} />
          <Patch d={oval(turn, 18, 12, 6.5)} fill={skin.base} />
        </>
      )}
      <FrontHair hair={hair} color={hairColor} tie={look.top === SUN ? SKY.base : SUN.base} />
      {look.hearingAid && (
        <>
          <Limb d="M-34-3q-8-3-7.5 8" color={SKY.base} width={3} />
          <path d={oval(-35, 5, 2.2)} fill={SKY.light} stroke-width="1" />
        </>
      )}
      {children}
      <At x={turn} y={-1}>
        {look.freckles && (
          <Pair>
            <Streak d="M17 10h.1M22 9h.1M21 13h.1" color="#d98a5a" width={1.8} />
          </Pair>
        )}
        {look.glasses && (
          <Pair>
            <Streak
              d={`${oval(13.5, 0, 11, 10.5)}M0-1h2.5M24.5-1l6-2`}
              color={look.glasses}
              width={1.9}
            />
          </Pair>
        )}
        {/* A curved line here would pass for a smile on a blank face. */}
        <Patch d={oval(0, face === "proud" ? 4.5 : 7.5, 3.6, 2.7)} fill={skin.shade} />
        <Features />
      </At>
    </>
  );
}
