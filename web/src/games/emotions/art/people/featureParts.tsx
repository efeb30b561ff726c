// Eyes, brows and mouths, around the middle of a head 66 wide.
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { BLUSH, CORAL, INK, SKY, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, type Point, Streak } from "../../../../kit/art/shapes";
import { At, Pair, type Spot } from "./pen";

const EYE_SHAPES = {
  round: oval(13, 0, 6.8, 7.4),
  wide: oval(13, 0, 8.4, 9),
  glaring: "M6-2L20-6C23 11 5 12 6-2Z",
  drooping: "M7-6.5Q14-7.5 21-1.5C21 10 2 11 7-6.5Z",
  heavy: "M5.5-1.5H20.5C21 10 5 10 5.5-1.5Z",
};

/** Where a scene makes someone look, in place of their expression's own gaze. */
export const GazeContext = createContext<Point | undefined>(undefined);

interface EyesProps {
  shape?: keyof typeof EYE_SHAPES;
  pupil?: number;
  gaze?: Point;
}

/** The whites keep eyes readable on every skin. */
export function Eyes({ shape = "round", pupil = 4.9, gaze = [0, 0] }: EyesProps): JSX.Element {
  const [x, y] = useContext(GazeContext) ?? gaze;
  return (
    <>
      <Pair>
        <path d={EYE_SHAPES[shape]} fill={WHITE} stroke-width="1.5" />
      </Pair>
      {[x - 12.6, x + 12.6].map((at) => (
        <g key={at}>
          <Patch d={oval(at, y, pupil, pupil * 1.08)} fill={INK} />
          <Patch d={oval(at - pupil * 0.3, y - pupil * 0.38, pupil * 0.35)} fill={WHITE} />
        </g>
      ))}
    </>
  );
}

/** Small and quiet, for people who should not draw attention. */
export function GentleEyes(): JSX.Element {
  return (
    <>
      {[-12.5, 12.5].map((x) => (
        <g key={x}>
          <Patch d={oval(x, 1, 5, 5.4)} fill={WHITE} />
          <Patch d={oval(x + 0.6, 0.6, 4.1, 5.1)} fill={INK} />
          <Patch d={oval(x - 0.5, -1.4, 1.4)} fill={WHITE} />
        </g>
      ))}
    </>
  );
}

const PAIRED_LINES = {
  softBrows: "M8-12.5q5-3 10.5 0",
  highBrows: "M7-14.5q6.5-7 14 0",
  troubledBrows: "M5-15.5q5 5.5 16 6",
  frightenedBrows: "M4.5-18q4 5.5 16 5.5",
  flatBrows: "M7-8.5h13",
  smilingEyes: "M7 2q6-9.5 13 0",
  closedEyes: "M6.5 0q6.5 7 13.5 0",
  squeezedEyes: "M20-5.5L8-.5l12 3.5",
};

/** Brows or shut eyes. */
export function Lines({ of }: { of: keyof typeof PAIRED_LINES }): JSX.Element {
  return (
    <Pair>
      <path d={PAIRED_LINES[of]} stroke-width={of.endsWith("Eyes") ? 2.9 : 2.4} />
    </Pair>
  );
}

export function Lips({ d }: { d: string }): JSX.Element {
  return <path d={d} stroke-width="2.6" />;
}

export const MOUTH = "#5a1636";

export function Grin(spot: Spot): JSX.Element {
  const lips = "M-14 0Q0 2.5 14 0C13 20-13 20-14 0Z";
  return (
    <At y={11.5} {...spot}>
      <Patch d={lips} fill={MOUTH} />
      <Patch d="M-13.5 0Q0 2.5 13.5 0l-1.5 4.5Q0 7-12 4.5Z" fill={WHITE} />
      <Patch d="M-7.5 12.5Q0 6 7.5 12.5Q0 17.5-7.5 12.5Z" fill={BLUSH} />
      <path d={lips} />
    </At>
  );
}

export function Gape({ rx, ry }: { rx: number; ry: number }): JSX.Element {
  return (
    <>
      <path d={oval(0, 19.5, rx, ry)} fill={MOUTH} />
      <Patch d={oval(0, 19 + ry * 0.55, rx * 0.55, ry * 0.3)} fill={BLUSH} />
    </>
  );
}

export function Rosy({ fill = "#ff6f8566" }: { fill?: string }): JSX.Element {
  return (
    <Pair>
      <Patch d={oval(22, 11.5, 5.8, 4)} fill={fill} />
    </Pair>
  );
}

export function DeepBlush(): JSX.Element {
  return (
    <>
      <Patch d={oval(0, 10, 27, 6.5)} fill="#ff3d6455" />
      <Pair>
        <Patch d={oval(19.5, 12.5, 10, 7.5)} fill="#f93a62" />
        <Streak
          d="M16 10.5l-1.5 5M20.5 10.5l-1.5 5M25 10.5l-1.5 5"
          color={CORAL.light}
          width={1.3}
        />
      </Pair>
    </>
  );
}

export function Drop(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0-7C7 2 4 5.5 0 5.5S-7 2 0-7Z" fill={SKY.light} stroke-width="1.3" />
    </At>
  );
}

export function Heart(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0 7C-14-2-5-11 0-4C5-11 14-2 0 7Z" fill={CORAL.base} stroke-width="1.4" />
    </At>
  );
}

export function Star({ fill, ...spot }: Spot & { fill: string }): JSX.Element {
  return (
    <At {...spot}>
      <path
        d="M0-8l2.6 4.8 5.2 1-3.7 3.9.7 5.3L0 4.7-4.8 7l.7-5.3-3.7-3.9 5.2-1Z"
        fill={fill}
        stroke-width="1.4"
      />
    </At>
  );
}
