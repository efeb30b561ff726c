import type { JSX } from "preact";
import { MINT, SUN, type Tone } from "../../../../kit/art/palette";
import { Bead, oval, Patch, type Point, Solid, Streak } from "../../../../kit/art/shapes";
import { FEATURES } from "../people/features";
import type { Feeling } from "../people/feelings";
import { At, Limb, Pair } from "../people/pen";

/** An alien's face stays plain until it has felt something. */
export type Mood = Feeling | "plain";

export const ALIEN_MINT: Tone = { ...MINT, base: "#74ebc0", shade: "#3cc9a2" };

const SKULL = "M-41 3C-41-21-24-35 0-35S41-21 41 3C41 24 23 35 0 35S-41 24-41 3Z";

/** The right-hand antenna, which acts the feeling as a dog's ears do. */
const ANTENNAE: Record<Mood, readonly [stalk: string, tip: Point]> = {
  plain: ["M14-31q1-12 7-19", [22, -52]],
  happy: ["M14-31q0-17 14-20", [29, -51]],
  sad: ["M15-31C22-52 46-48 49-26", [49, -22]],
  angry: ["M12-31l5-8-6-5 6-7", [18, -54]],
  scared: ["M20-28l6-9 6 4 5-7 6 3", [45, -36]],
  surprised: ["M10-32l2-24", [12, -58]],
  disgusted: ["M13-31C10-52 30-56 28-44q-3 5-7 0", [21, -44]],
  proud: ["M12-32q5-11 4-21", [16, -55]],
  embarrassed: ["M18-29C26-46 18-54 10-49", [7, -46]],
};

/** The shared blush is see-through, and would turn grey on green without a pale base. */
const CHEEK_HEIGHTS: Partial<Record<Mood, number>> = {
  plain: 11.5,
  happy: 11.5,
  surprised: 11.5,
  proud: 8.5,
};

/** Red over green would be mud, so the heat spreads in solid rings. */
function Flush(): JSX.Element {
  return (
    <>
      <Patch d={oval(0, -3, 37, 31)} fill="#ffc4a3" />
      <Patch d={oval(0, -7, 34, 27.5)} fill="#ff9783" />
      <Patch d={oval(0, -14, 28, 20.5)} fill="#ff746e" />
    </>
  );
}

/** A head 82 wide around its middle, with the same features as the picture menu. */
export function AlienHead({ mood, skin = ALIEN_MINT }: { mood: Mood; skin?: Tone }): JSX.Element {
  const Features = FEATURES[mood];
  const [stalk, [x, y]] = ANTENNAE[mood];
  const cheekHeight = CHEEK_HEIGHTS[mood];
  return (
    <>
      <Pair>
        <Limb d={stalk} color={skin.base} width={3} />
        <Bead x={x} y={y} r={5.5} tone={SUN} />
        <path d="M38-2l10-5v20l-10-4Z" fill={skin.base} />
        <path d={oval(48, 3, 3.4, 10)} fill={skin.shade} />
      </Pair>
      <Solid d={SKULL} tone={skin} lit={[-8, -18]}>
        {mood === "angry" && <Flush />}
        <Streak d="M-29-19q3-5 8-7" color={skin.light} width={2.6} />
        {mood !== "angry" && (
          <Patch
            d={oval(0, -27, 3.4, 2.8) + oval(-7.5, -28, 1.9) + oval(7.5, -28, 1.9)}
            fill={skin.shade}
          />
        )}
      </Solid>
      <At y={-1} scale={1.1}>
        {cheekHeight && (
          <Pair>
            <Patch d={oval(22, cheekHeight, 5.8, 4)} fill="#ffbccb" />
          </Pair>
        )}
        {mood === "embarrassed" && <Patch d={oval(0, 10, 27, 6.5)} fill="#ffd0d8" />}
        <Features />
      </At>
    </>
  );
}
