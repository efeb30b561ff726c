import type { JSX } from "preact";
import { Eye, Smile } from "../../../kit/art/face";
import { BLUSH, CREAM, GREEN, ORANGE, PINK, SKY, SUN, WHITE } from "../../../kit/art/palette";
import { Bead, Inked, oval, Patch, Solid, Sparkle, Streak, Tube } from "../../../kit/art/shapes";
import { BERRY, LIME } from "./tones";

export type Mood = "calm" | "glad" | "dizzy";

interface TravellerProps {
  /** The other one of its kind. */
  second?: boolean;
  mood?: Mood;
}

const SPIRAL = "M0 0a1.5 1.5 0 0 1 3 0a3.2 3.2 0 0 1-6.4 0a4.9 4.9 0 0 1 9.8 0";

function MoodEye({ x, y, r, mood }: { x: number; y: number; r: number; mood: Mood }): JSX.Element {
  if (mood !== "dizzy") {
    return <Eye x={x} y={y} r={r} look={[0.8, 0]} laughing={mood === "glad"} />;
  }
  return (
    <g transform={`translate(${x} ${y}) scale(${r / 9})`} stroke-width={18 / r}>
      <circle r="9" fill={WHITE} />
      <path d={SPIRAL} transform="translate(-.8 .6)" />
    </g>
  );
}

function Mouth(props: { x: number; y: number; width: number; mood: Mood }): JSX.Element {
  const { x, y, width, mood } = props;
  if (mood === "calm") return <Smile x={x} y={y} width={width} />;
  if (mood === "glad") return <Smile x={x} y={y - 4} width={width + 2} open />;
  const wave = width / 4;
  return (
    <path
      d={`M${x - width / 2} ${y + 3}q${wave / 2} -3.5 ${wave} 0t${wave} 0t${wave} 0t${wave} 0`}
      stroke-width="2.5"
    />
  );
}

function SeeingStars(): JSX.Element {
  return (
    <>
      <Sparkle x={92} y={10} r={8} fill={SUN.base} />
      <Sparkle x={11} y={13} r={7} fill={SUN.base} />
    </>
  );
}

function Goggles(): JSX.Element {
  return (
    <>
      <Tube d="M43 38Q50 29 62 26" color={SUN.base} width={4} />
      <g stroke-width="2.5">
        <circle cx="79" cy="26" r="8.5" fill={SUN.base} />
        <circle cx="63" cy="24" r="10" fill={SUN.base} />
      </g>
      <path d={oval(63, 24, 5.8) + oval(80, 26, 4.5)} fill={SKY.base} stroke-width="1.5" />
      <Streak d="M60.5 24l2.5-3M78.5 26l1.5-2" color={WHITE} width={1.8} />
    </>
  );
}

/** Swift and pointed, with a comet's tail. Faces right. */
export function Shwuuu({ second = false, mood = "calm" }: TravellerProps): JSX.Element {
  const tone = second ? BERRY : PINK;
  const boots = second ? SUN.base : CREAM.base;
  return (
    <Inked>
      <path d="M52 74C30 84 12 80 3 68Q10 70 16 68L44 56Z" fill={tone.shade} />
      <path d="M46 64C24 62 12 44 17 22C22 38 32 44 48 43Z" fill={tone.light} />
      <Tube d="M56 74L51 85M69 73L73 85" color={tone.base} width={4} />
      <path d="M45 92Q44 83 51 84Q56 88 63 86Q60 93 45 92Z" fill={boots} stroke-width="2.5" />
      <path d="M69 92Q66 83 73 83Q79 87 87 84Q84 93 69 92Z" fill={boots} stroke-width="2.5" />
      <Solid
        d="M97 55Q90 51 88 43C83 24 68 21 58 18Q45 14 39 4Q37 16 45 26Q37 26 30 21Q31 33 40 40C40 52 32 58 23 56Q10 53 4 39C2 64 26 79 58 78C78 77 86 66 97 55Z"
        tone={tone}
        lit={[70, 38]}
        shine="M48 19Q52 23 59 25"
      >
        <Streak d="M15 59Q25 67 39 64" color={tone.light} width={2.5} />
      </Solid>
      <Patch d={oval(50, 61, 5, 3.5)} fill={second ? PINK.base : BERRY.base} />
      <MoodEye x={77} y={46} r={8} mood={mood} />
      <MoodEye x={58} y={47} r={9.5} mood={mood} />
      <Mouth x={69} y={62} width={15} mood={mood} />
      {second && <Goggles />}
      {mood === "dizzy" && <SeeingStars />}
    </Inked>
  );
}

function BobbleHat(): JSX.Element {
  return (
    <g transform="rotate(-10 50 50)">
      <Solid d="M31 29C31 7 69 7 69 29Z" tone={ORANGE} lit={[42, 16]} />
      <Tube d="M30 30Q50 24 70 30" color={CREAM.base} width={5} />
      <Bead x={50} y={9} r={6.5} tone={CREAM} />
    </g>
  );
}

function Splash(): JSX.Element {
  return (
    <g stroke-width="2.5">
      <Bead x={69} y={16} r={4.5} tone={LIME} />
    </g>
  );
}

const GLOOP_SIDES =
  "C76 30 85 42 85 55C92 55 96 61 96 68C96 76 88 76 88 70Q86 66 85 70C84 80 94 81 93 87C92 94 80 93 75 90C69 87 67 94 58 94C50 94 49 89 43 90C36 91 34 94 27 93C22 92 22 90 16 91C5 92 4 84 10 80Q16 76 15 68Q13 64 12 68C12 75 4 75 4 67C4 60 9 56 15 55C15 42 23 31 37 27";
const GLOOP_TOPKNOT =
  "Q42 25 38 22C27 20 30 9 37 11C42 13 43 20 47 19C50 17 44 12 47 7C51 1 60 5 58 12C56 19 55 24 62 27Z";
const GLOOP_SHADOW =
  "M62 27C76 30 85 42 85 55V70C84 80 94 81 93 87C92 94 80 93 75 90C69 87 67 94 58 94C50 94 49 89 43 90C36 91 34 94 27 93C22 92 22 90 16 91Q7 91 7 85Q16 83 26 87Q34 87 42 84Q50 84 57 87Q64 86 70 83C86 84 78 68 80 56Q79 37 62 27Z";

/** Round, wobbly and always dripping. */
export function Gloop({ second = false, mood = "calm" }: TravellerProps): JSX.Element {
  const tone = second ? GREEN : LIME;
  const body = `M62 27${GLOOP_SIDES}${second ? "Z" : GLOOP_TOPKNOT}`;
  return (
    <Inked>
      {/* Shaded piece by piece: Solid's shrunken copy would spill out between the drips. */}
      <Patch d={body} fill={tone.base} />
      <Patch d={GLOOP_SHADOW} fill={tone.shade} />
      <Patch d={oval(24, 77, 3.2) + oval(32, 81, 1.8) + oval(73, 76, 2.4)} fill={tone.light} />
      <Streak d={second ? "M22 53Q22 49 24 45" : "M22 50Q24 40 32 35"} color={tone.light} />
      <path d={body} />
      <Patch d={oval(28, 65, 5.5, 3.8) + oval(75, 64, 5, 3.6)} fill={BLUSH} />
      <MoodEye x={40} y={50} r={12} mood={mood} />
      <MoodEye x={65} y={51} r={9} mood={mood} />
      <Mouth x={52} y={68} width={22} mood={mood} />
      {second ? <BobbleHat /> : <Splash />}
      {mood === "dizzy" && <SeeingStars />}
    </Inked>
  );
}
