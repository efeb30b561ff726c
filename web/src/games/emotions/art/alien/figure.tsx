import type { ComponentChildren, JSX } from "preact";
import { CORAL, SUN, type Tone, VIOLET } from "../../../../kit/art/palette";
import { oval, Patch, type Point, Solid, Streak } from "../../../../kit/art/shapes";
import { Star } from "../people/featureParts";
import { MARKS } from "../people/marks";
import { At, bend, Limb, Shadow, type Spot } from "../people/pen";
import { ALIEN_MINT, AlienHead, type Mood } from "./head";
import { type ArmPose, type FootPose, POSES } from "./poses";

const TUMMY = "M-14-48C-27-34-26-12 0-12S27-34 14-48Z";
const FINGERS = "M0 0l2-7M0 0l8-1.500M0 0l5.5 5.5";
const HEAD_HEIGHT = 78;

function Arm({ side, pose, skin }: { side: number; pose: ArmPose; skin: Tone }): JSX.Element {
  const [elbow, hand] = pose;
  const shoulder: Point = [side * 14, -39];
  return <Limb d={bend(shoulder, elbow, hand)} color={skin.base} width={6.5} />;
}

function Hand({ pose: [elbow, hand, fist], skin }: { pose: ArmPose; skin: Tone }): JSX.Element {
  const angle = (Math.atan2(hand[1] - elbow[1], hand[0] - elbow[0]) * 180) / Math.PI;
  const palm = oval(0, 0, fist ? 6 : 4.6);
  return (
    <At x={hand[0]} y={hand[1]} tilt={angle}>
      <path d={palm} stroke-width="3.6" />
      {!fist && <Limb d={FINGERS} color={skin.base} width={4} />}
      <Patch d={palm} fill={skin.base} />
      {fist && <path d="M2.5-2h3M2.5 2h3" stroke-width="1.1" />}
    </At>
  );
}

function Boot({ side, pose: [x, y, tilt] }: { side: number; pose: FootPose }): JSX.Element {
  return (
    <At x={x} y={y - 5} facing={side < 0 ? "left" : "right"} tilt={side < 0 ? -tilt : tilt}>
      <path d="M-7 5V-3q6-4 12-1.500Q13-3 13 5Z" fill={CORAL.base} />
      <Streak d="M-5 3h16" color={CORAL.light} width={1.6} />
    </At>
  );
}

interface AlienProps extends Spot {
  /** Sets the face, the antennae and the pose. */
  mood: Mood;
  skin?: Tone;
  suit?: Tone;
  /** Drawn around the front hand, under the fingers. */
  holding?: ComponentChildren;
}

/** Stands on its origin, 136 tall to the tips of its antennae. */
export function Alien({
  mood,
  skin = ALIEN_MINT,
  suit = VIOLET,
  holding,
  ...spot
}: AlienProps): JSX.Element {
  const { arms, feet, head, crouch = 0 } = POSES[mood];
  const [back, front] = arms;
  const Marks = MARKS[mood];
  return (
    <At {...spot}>
      <g stroke-width="1.8">
        <Shadow r={32} />
        {feet.map(([x, y]) => (
          <Limb
            key={x}
            d={`M${Math.sign(x) * 8} ${crouch - 20}L${x} ${y - 7}`}
            color={suit.shade}
            width={9}
          />
        ))}
        <At y={crouch}>
          <Arm side={-1} pose={back} skin={skin} />
          <Arm side={1} pose={front} skin={skin} />
          <Solid d={TUMMY} tone={suit} lit={[-8, -36]} />
          <Star y={-27} scale={0.95} fill={SUN.base} />
          <At {...head} y={(head.y ?? 0) - HEAD_HEIGHT}>
            <AlienHead mood={mood} skin={skin} />
            <At scale={1.35}>{Marks && <Marks />}</At>
          </At>
          <At x={front[1][0]} y={front[1][1]}>
            {holding}
          </At>
          <Hand pose={back} skin={skin} />
          <Hand pose={front} skin={skin} />
        </At>
        <Boot side={-1} pose={feet[0]} />
        <Boot side={1} pose={feet[1]} />
      </g>
    </At>
  );
}
