// One set of features serves the people and the picture menu, so children can match them.
import type { JSX } from "preact";
import { BLUSH, SKY, SUN, WHITE } from "../../../../kit/art/palette";
import { oval, Patch } from "../../../../kit/art/shapes";
import {
  DeepBlush,
  Drop,
  Eyes,
  Gape,
  GentleEyes,
  Grin,
  Lines,
  Lips,
  MOUTH,
  Rosy,
  Star,
} from "./featureParts";
import type { Expression } from "./feelings";
import { At, Pair } from "./pen";

export const FEATURES: Record<Expression, () => JSX.Element> = {
  happy: () => (
    <>
      <Rosy />
      <Lines of="smilingEyes" />
      <Lines of="softBrows" />
      <Grin />
    </>
  ),
  sad: () => (
    <>
      <Eyes shape="drooping" gaze={[0, 1.5]} pupil={4.7} />
      <Lines of="troubledBrows" />
      <Pair>
        <path
          d="M11 7.5q5 1 9-2.5c1 7 5 12 3 16c-2 4-8 3-8-2c0-5 1-8-4-11.5Z"
          fill="#9fe2ff"
          stroke={SKY.shade}
          stroke-width="1.1"
        />
      </Pair>
      <path d="M-8.5 22Q0 12 8.5 22" stroke-width="3" />
    </>
  ),
  angry: () => (
    <>
      <Rosy fill="#f5283c" />
      <Eyes shape="glaring" pupil={4.2} gaze={[0, 1]} />
      <Pair>
        <path d="M5-4.5L20-11" stroke-width="3.8" />
      </Pair>
      <At y={2} scale={0.86}>
        <path d="M-13 22C-13 11 13 11 13 22q0 3-4 2.5q-9-1.5-18 0q-4 .5-4-2.5Z" fill={WHITE} />
        <path d="M-12 19.5q12-2 24 0M-4 14.5v9M4 14.5v9" stroke-width="1" />
      </At>
    </>
  ),
  scared: () => (
    <>
      <Eyes shape="wide" pupil={3} gaze={[1.5, 0]} />
      <Lines of="frightenedBrows" />
      <path
        d="M-14 22C-14 11 14 11 14 22q0 5-5 3.5t-6-.5q-3 1.5-6 0q-1-1-6 .5t-5-3.5Z"
        fill={MOUTH}
      />
      <Patch d="M-9 16.7q9-3.7 18 0l-1 2.3q-8-2-16 0Z" fill={WHITE} />
      <Drop x={26} y={-7} />
    </>
  ),
  surprised: () => (
    <>
      <Rosy />
      <Eyes shape="wide" pupil={4.4} />
      <Lines of="highBrows" />
      <Gape rx={6} ry={7.5} />
    </>
  ),
  disgusted: () => (
    <>
      <Rosy fill="#74c94ecc" />
      <Lines of="squeezedEyes" />
      <path d="M-20-10.5q8 1 13-4M7-13q7-3 13 1.5" stroke-width="2.3" />
      <path d="M-3.5 0q3.5-2.5 7 0M-4.5 3.5q4.5-3 9 0" stroke-width="1.4" />
      <path d="M-13 21C-11 12-4 15 0 14S12 11 13 20q-13-1-26 1Z" fill={MOUTH} />
      <path d="M-6.5 18.5q6-2 13-.5C10 35-8 36-6.5 18.5Z" fill={BLUSH} stroke-width="1.7" />
      <path d="M0 19l.5 7" stroke-width="1.2" />
    </>
  ),
  proud: () => (
    <At y={-3}>
      <Rosy />
      <Lines of="closedEyes" />
      <Pair>
        <path d="M7-9q6.5-6 13-1" stroke-width="2.4" />
      </Pair>
      <Lips d="M-11 15Q2 25 13 12.5M11 11l4.5 2.5" />
    </At>
  ),
  embarrassed: () => (
    <>
      <DeepBlush />
      <Eyes pupil={3.8} gaze={[-3.2, 1.8]} />
      <Lines of="troubledBrows" />
      <Lips d="M-7 21q2.3-3 4.7-.5t4.6 0t4.7 0" />
    </>
  ),
  calm: () => (
    <>
      <Rosy />
      <GentleEyes />
      <Pair>
        <path d="M9-10q4-2.5 8 0" stroke-width="1.6" />
      </Pair>
      <path d="M-6.5 17q6.5 4.5 13 0" />
    </>
  ),
  tired: () => (
    <>
      <Lines of="closedEyes" />
      <Lines of="troubledBrows" />
      <Pair>
        <path d="M9 7.5q5 2.5 10-1" stroke-width="1.1" />
      </Pair>
      <Gape rx={8} ry={7.5} />
    </>
  ),
  excited: () => (
    <>
      <Rosy />
      <Pair>
        <Star x={13} y={-1} scale={1.15} fill={SUN.light} />
      </Pair>
      <Lines of="highBrows" />
      <Grin y={11} scale={1.12} />
    </>
  ),
  worried: () => (
    <>
      <Eyes pupil={4} gaze={[1.5, -1.5]} />
      <Lines of="troubledBrows" />
      <Lips d="M-10 21q3-5 6.5-2.5t7-.5t6.5 3" />
    </>
  ),
  jealous: () => (
    <>
      <Eyes shape="heavy" pupil={3.4} gaze={[3.6, 2]} />
      <Pair>
        <path d="M6-6l14-3" stroke-width="2.8" />
      </Pair>
      <Lips d="M-10 21q5-6 12-2M-6 24h4" />
    </>
  ),
  lonely: () => (
    <>
      <Eyes shape="drooping" pupil={4.2} gaze={[-1, 2.6]} />
      <Lines of="troubledBrows" />
      <Lips d="M-5 21q5-4.5 10 0" />
    </>
  ),
  confused: () => (
    <>
      <Eyes pupil={3.8} gaze={[2, -2.5]} />
      <Lips d="M-20-10.5l13 1M7-14q6-7 13-1M-9 21q4-5 9-2t9-3" />
    </>
  ),
  loved: () => (
    <>
      <Rosy fill="#f93a6299" />
      <Lines of="smilingEyes" />
      <Lines of="softBrows" />
      <Lips d="M-10 15q10 11 20 0" />
    </>
  ),
  bored: () => (
    <>
      <Eyes shape="heavy" pupil={3.4} gaze={[-2, 2]} />
      <Lines of="flatBrows" />
      <Lips d="M-8 20l16-1.5" />
    </>
  ),
  shy: () => (
    <At y={2}>
      <Rosy fill="#f93a6299" />
      <Eyes pupil={4.3} gaze={[2, 2.3]} />
      <Lines of="softBrows" />
      <Lips d="M-6 18q4 3.5 8 0" />
    </At>
  ),
  plain: () => (
    <>
      <Eyes />
      <Lips d="M-7 19H7" />
    </>
  ),
  laughing: () => (
    <>
      <Rosy />
      <Lines of="smilingEyes" />
      <Lines of="softBrows" />
      <Grin scale={1.12} tilt={-6} />
    </>
  ),
  amused: () => (
    <>
      <Rosy />
      <Eyes pupil={4.2} />
      <Lines of="softBrows" />
      <Grin y={13} scale={0.85} />
    </>
  ),
  wincing: () => (
    <>
      <Rosy />
      <Lines of="squeezedEyes" />
      <Gape rx={5} ry={4.5} />
    </>
  ),
  mischievous: () => (
    <>
      <Rosy />
      <Eyes shape="heavy" pupil={3.5} gaze={[3, 2]} />
      <Lips d="M-20-9l13 3M7-9q6-7 13-3" />
      <path d="M-9 17Q4 18 14 12C11 26-4 26-9 17Z" fill={WHITE} />
    </>
  ),
  asleep: () => (
    <>
      <Rosy />
      <Lines of="closedEyes" />
      <path d={oval(0, 19, 2.6, 3)} fill={MOUTH} stroke-width="1.4" />
    </>
  ),
};
