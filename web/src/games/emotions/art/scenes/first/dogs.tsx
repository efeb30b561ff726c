import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  CREAM,
  INK,
  ORANGE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bush, Outdoors, Picture, Room, Rug, Scene, Wash } from "../../backdrops";
import { Adult, At, Hero, Limb, Pair, Shadow, type Spot } from "../../people";
import { Burst } from "./effects";

function Puppy(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M18 38q18-2 18-20" color={ORANGE.light} width={6} />
      <path d={oval(0, 36, 21, 22)} fill={ORANGE.light} />
      <At tilt={-8}>
        <path d={oval(0, 0, 26, 23)} fill={ORANGE.light} />
        <Patch d={oval(11, -4, 9, 10)} fill={ORANGE.base} />
        <Patch d={oval(0, 10, 13, 10)} fill={WHITE} />
        <path d="M-4 14v5q4 6 8 0v-5" fill={BLUSH} stroke-width="1.4" />
        <Pair>
          <path d="M15-20C36-24 42 12 30 14C21 14 22-6 15-20Z" fill={BROWN.base} />
          <Patch d={oval(10, -3, 4, 4.6)} fill={INK} />
          <Patch d={oval(9, -5, 1.5)} fill={WHITE} />
          <path d="M0 7v4q4 6 9 0" stroke-width="1.5" />
        </Pair>
        <Patch d={oval(0, 6, 5, 3.5)} fill={INK} />
      </At>
      <Pair>
        <path d="M0 30l15-7v14Z" fill={CORAL.base} />
      </Pair>
      <path d={oval(0, 30, 3.5)} fill={CORAL.shade} />
    </At>
  );
}

export function NewPuppy(): JSX.Element {
  const lid = (
    <At x={20} y={-10} tilt={-22}>
      <Solid d="M-36 0Q0-30 36 0Z" tone={BROWN} lit={[-6, -12]} />
      <path d={box(-39, -2, 78, 7, 3)} fill={BROWN.light} />
      <Pair>
        <path d="M0-16C22-38 26-10 0-16Z" fill={CORAL.base} />
      </Pair>
    </At>
  );
  return (
    <Scene>
      <Room tint="pink">
        <Picture x={40} y={36} />
        <Rug fill="#c8e4f7" />
      </Room>
      <Burst x={176} y={150} scale={3.4} fill="#fff2ae" />
      <Adult x={274} y={220} look="dadShort" facing="left" arms="wave" holding={lid} />
      <Shadow x={178} y={228} r={48} />
      <Puppy x={176} y={140} scale={1.08} />
      <Solid d="M132 186h92l-7 36q-2 6-8 6H147q-6 0-8-6Z" tone={BROWN} lit={[150, 194]} />
      <Streak
        d="M140 202h76M142 215h72M152 192l2 33M169 192l1 33M187 192l-1 33M204 192l-2 33"
        color={BROWN.light}
        width={1.8}
      />
      <path d={box(127, 182, 102, 10, 5)} fill={BROWN.light} />
      <At x={176} y={186}>
        <Pair>
          <path d={`${oval(17, 0, 9, 7.5)}M14 3v4M20 3v4`} fill={WHITE} />
        </Pair>
      </At>
      <Hero x={66} y={224} scale={1.08} look="ponytailSky" />
    </Scene>
  );
}

function BarkingHead(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M4-24Q2-48-14-46Q-14-30-8-20Z" fill={BROWN.shade} />
      <path d="M10 0L46 2 38 28 4 22Z" fill="#7a2444" />
      <path d="M14 18q16-6 28 4l-6 8Z" fill={BLUSH} stroke-width="1.3" />
      <path d="M34 3l4 8 4-8M24 4l3 6 4-6" fill={WHITE} stroke-width="1.2" />
      <Solid
        d="M-28 0C-30-34 16-38 24-16L50-18Q60-4 48 3L18 5Q8 10 16 19L40 27Q42 38 28 37L0 30Q-26 26-28 0Z"
        tone={BROWN}
        lit={[0, -18]}
      >
        <Patch d="M24-15L49-17Q58-4 47 2L18 4Q16-8 24-15Z" fill={BROWN.light} />
      </Solid>
      <path d="M-8-24C-30-38-52-14-42 4C-30 8-16-8-8-24Z" fill={BROWN.shade} />
      <path d={oval(51, -14, 7, 5.5)} fill={INK} />
      <path d={oval(7, -11, 6.5, 7)} fill={WHITE} stroke-width="1.4" />
      <Patch d={oval(9, -10, 3.4)} fill={INK} />
      <path d="M-2-23l17 6" stroke-width="3.2" />
    </At>
  );
}

export function BarkingDog(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Bush x={16} y={180} />
        <Wash from={204} fill="#ebe7ee" />
      </Outdoors>
      <Limb d="M290 160q26-8 20-40" color={BROWN.base} width={9} />
      <Limb d="M286 170l8 30h-10M266 172l-2 28h-8" color={BROWN.shade} width={14} />
      <Solid
        d="M222 90L268 72Q302 130 300 170Q280 196 254 178Q226 140 222 90Z"
        tone={BROWN}
        lit={[240, 100]}
      />
      <Limb d="M228 108q26 2 42-20" color={CORAL.base} width={7} />
      <path d="M160 166H324v9H160ZM160 196H324v9H160Z" fill={CREAM.shade} />
      {[166, 193, 220, 247, 274, 301].map((x) => (
        <path key={x} d={`M${x} 218V152l9-11 9 11v66Z`} fill={CREAM.base} />
      ))}
      {[204, 252].map((x) => (
        <At key={x} x={x} y={144}>
          <Limb d="M22-20L2-4" color={BROWN.base} width={15} />
          <path d={`${oval(0, 0, 13, 10)}M-4 3v6M4 3v6`} fill={BROWN.light} />
        </At>
      ))}
      <BarkingHead x={238} y={66} facing="left" scale={1.2} tilt={6} />
      <Limb
        d="M164 62l-12-12-2 9-14-12M166 86l-14-4 2 9-20-3M172 108l-14 4 6 7-18 8"
        color={SUN.base}
        width={3}
      />
      <Hero x={72} y={228} scale={1.08} look="curlsMint" />
    </Scene>
  );
}
