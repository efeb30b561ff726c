import type { JSX } from "preact";
import { type Place, Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import { CORAL, ORANGE, PINK, PURPLE, SKY, SUN, type Tone } from "../../../kit/art/palette";
import { AlienHead, type Mood } from "./alien/head";
import { Earth } from "./earth";
import { Dome, Hull } from "./saucer";

const SPARKLES = [
  [22, 32, 4],
  [380, 36, 4],
  [132, 86, 5],
  [384, 222, 5],
  [112, 282, 4],
  [250, 78, 4],
] as const;

interface FlierProps extends Place {
  mood: Mood;
  skin?: Tone;
  hull: Tone;
}

function Flier({ mood, skin, hull, ...place }: FlierProps): JSX.Element {
  return (
    <Placed {...place}>
      <g stroke-width="1.6">
        <Dome height={62}>
          <g transform="translate(50 43) scale(.6)" stroke-width="2.3">
            <AlienHead mood={mood} skin={skin} />
          </g>
        </Dome>
        <Hull color={hull.base} />
      </g>
    </Placed>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Sky
        id="emotions-cover"
        colors={["#1b1650", "#4a36a8", "#c765b8"]}
        glow={{ x: 322, y: 140, r: 140, color: SKY.base }}
      />
      <StarField sparkles={SPARKLES} />
      <Trails d="M4 160l22-6M92 268l44-10M128 280l36-9M96 148l24-8M2 280l14-5" />
      <Placed x={326} y={142} size={140} tilt={-8}>
        <Earth />
      </Placed>
      <Flier mood="surprised" skin={SUN} hull={PURPLE} x={62} y={116} size={92} tilt={-10} />
      <Flier mood="angry" skin={ORANGE} hull={SKY} x={146} y={102} size={70} tilt={8} />
      <Flier mood="sad" skin={PINK} hull={SKY} x={62} y={228} size={98} tilt={-8} />
      <Flier mood="happy" hull={CORAL} x={190} y={208} size={150} tilt={-7} />
    </svg>
  );
}
