import type { ComponentChildren, JSX } from "preact";
import { VIOLET } from "../../../../kit/art/palette";
import { type Point, Streak } from "../../../../kit/art/shapes";
import { GazeContext } from "./featureParts";
import type { Expression, Feeling } from "./feelings";
import { BackHair } from "./hair";
import { Head } from "./head";
import { Arm, Legs } from "./limbs";
import type { Look } from "./looks";
import { MARKS } from "./marks";
import { At, Pair, Shadow, type Spot } from "./pen";
import { ARMS, type ArmPair, type ArmPose, type Arms, POSES, type Pose } from "./poses";
import { STANCES, type Stance } from "./stances";
import { Torso } from "./torso";
import { WheelchairFrame, WheelchairWheel } from "./wheelchair";

export interface PersonProps extends Spot {
  stance?: Stance;
  arms?: Arms | ArmPair;
  /** Where the person looks: up to 4 forwards or back, and 3 down or up. */
  gaze?: Point;
  /** Drawn around the front hand, which then keeps its place in every pose. */
  holding?: ComponentChildren;
  /** Drawn around the middle of the chest. */
  onBody?: ComponentChildren;
  /** Drawn around the middle of the head. */
  onHead?: ComponentChildren;
  /** Drawn around the middle of the head, under the eyes and mouth. */
  onSkin?: ComponentChildren;
  /** Drawn around the middle of the chest, behind the person. */
  onBack?: ComponentChildren;
  /** Changes to the look, such as pyjamas or a coat. */
  wearing?: Partial<Look>;
}

interface FigureProps extends PersonProps {
  look: Look;
  face: Expression | null;
  pose: Feeling | null;
  adult?: boolean;
}

const CHILD = { width: 1, height: 1, reach: 1, head: 1, neck: -68 };
const ADULT = { width: 1.2, height: 1.45, reach: 1.45, head: 0.84, neck: -84 };

function rotated([x, y]: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** Anyone who has a body: assembles the parts for a stance and a pose. */
export function Figure(props: FigureProps): JSX.Element {
  const { stance = "stand", arms = "down", holding, gaze, face, adult, pose: feeling } = props;
  const look = { ...props.look, ...props.wearing };
  const build = adult ? ADULT : CHILD;
  const ownArms = typeof arms === "string" ? ARMS[arms] : arms;
  const pose: Pose = feeling ? POSES[feeling] : { arms: ownArms };
  const { lean = 0, headTilt = 0, sink = 0, turn = 2, chest = 1 } = pose;
  const { hip, grown, legs } = STANCES[stance];
  const stretch = adult ? grown : 1;
  const afoot = stance === "stand" || stance === "walk" || stance === "run";
  const posedLegs = afoot ? pose.legs : undefined;
  const facesViewer = posedLegs || stance === "stand";
  const wheeled = stance === "wheelchair";
  const Marks = feeling && MARKS[feeling];
  const head = { y: build.neck + sink, tilt: headTilt, scale: build.head };

  const arm = (side: number, [elbow, hand, shape]: ArmPose, held?: ComponentChildren) => {
    const [x, y] = [side * 14 * build.width, -32 * build.height];
    const place = ([dx, dy]: Point) =>
      rotated([x + dx * build.reach, y + dy * build.reach], held ? 0 : lean);
    return (
      <Arm
        look={look}
        shoulder={rotated([x * chest, y], lean)}
        elbow={place(elbow)}
        hand={place(hand)}
        shape={held ? "mitten" : shape}
      >
        {held}
      </Arm>
    );
  };
  const front = arm(1, holding ? ownArms[1] : pose.arms[1], holding);
  const back = arm(-1, pose.arms[0]);
  const coversEars = !feeling && arms === "coverEars";
  const frontOnTop = Boolean(holding) || coversEars;
  const backOnTop = feeling === "embarrassed" || coversEars;

  return (
    <At {...props}>
      {legs.length > 0 && <Shadow r={afoot ? 28 : 40} />}
      {wheeled && (
        <At scale={stretch}>
          <WheelchairFrame />
        </At>
      )}
      <At y={-hip * stretch}>
        <At tilt={lean}>
          <At y={-20 * build.height}>{props.onBack}</At>
          <At {...head}>
            <BackHair hair={look.hair} color={look.hairColor} />
          </At>
        </At>
        <Legs
          look={look}
          legs={posedLegs ?? legs}
          stretch={stretch}
          toes={stance === "floor" ? "up" : facesViewer ? "out" : "forward"}
        />
        <At tilt={lean}>
          <g transform={`scale(${build.width * chest} ${build.height})`}>
            <Torso look={look} />
          </g>
          <At y={-20 * build.height}>{props.onBody}</At>
        </At>
        {wheeled && (
          <At y={hip * stretch} scale={stretch}>
            <WheelchairWheel />
          </At>
        )}
        {!frontOnTop && front}
        {!backOnTop && back}
        <At tilt={lean}>
          <At {...head}>
            <GazeContext.Provider value={gaze}>
              <Head look={look} face={face} turn={gaze ? gaze[0] * 1.5 : turn}>
                {props.onSkin}
              </Head>
            </GazeContext.Provider>
            {props.onHead}
            {Marks && (
              <At scale={1.35}>
                <Marks />
              </At>
            )}
          </At>
          {feeling === "scared" && (
            <Pair>
              <Streak d="M30-18l3 4-3 4 3 4-3 4" color={VIOLET.shade} width={2} />
            </Pair>
          )}
        </At>
        {frontOnTop && front}
        {backOnTop && back}
      </At>
      {feeling === "angry" && afoot && <path d="M17-2l-2 3M27-4v5M36-5l4 4" stroke-width="1.8" />}
    </At>
  );
}
