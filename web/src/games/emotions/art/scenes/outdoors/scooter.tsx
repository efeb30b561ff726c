import type { JSX } from "preact";
import { CORAL, PURPLE, SKY, SLATE, STEEL, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Bush, Outdoors, Scene, Wash } from "../../backdrops";
import { At, Hero, Limb, LOOKS, Shadow, type Spot } from "../../people";
import { Arrow, rays } from "../cues";
import { Helmet } from "../props";

function Scooter(): JSX.Element {
  return (
    <>
      {[-42, 42].map((x) => (
        <At key={x} x={x}>
          <path d={oval(0, 0, 13)} fill={SLATE.base} />
          <path d={oval(0, 0, 8)} fill={SUN.base} stroke-width="1.2" />
          <path d={rays([0, 72, 144, 216, 288], 0, 8)} stroke-width="1.2" />
        </At>
      ))}
      <Limb d="M-42 0H18L38-24M-56-10q12-14 27 2" color={STEEL.base} width={3} />
      <path d={box(-30, -6, 54, 10, 4)} fill={CORAL.base} />
      <Limb d="M42 0L32-90M12-90H52" color={STEEL.base} width={4} />
      <Limb d="M40-18L36-52M8-90H20M44-90H56" color={CORAL.base} width={7} />
      <Streak
        d="M59-88q8 6 4 18M59-88q14 2 13 14M5-88q-8 6-4 18M5-88q-14 2-13 14"
        color={PURPLE.base}
        width={2.2}
      />
    </>
  );
}

function Trainer(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-8 8V-2q7-4 14-1Q17 0 17 8Z" fill={CORAL.shade} />
      <Streak d="M-6 6H15" color={WHITE} width={2} />
    </At>
  );
}

/** Wide apart and longer than the kit's legs, to keep the knee clear of the arms. */
function SprawledLegs(): JSX.Element {
  const { skin } = LOOKS.braidsPurple;
  return (
    <>
      <Limb d="M-8 4L-34 20M8 4L48-14 58 14" color={skin.base} width={12} />
      <path d="M-15-4H12l12-7 7 15-19 8L0 8l-15 11-10-14Z" fill={SKY.shade} />
      <Trainer x={-36} y={21} facing="left" tilt={-70} />
      <Trainer x={59} y={17} />
      <At x={47} y={-13}>
        <Patch d={oval(0, 0, 7.5, 6.5)} fill={CORAL.base} />
        <Streak d="M-5 0l5-4M-3 3l7-6M2 4l3-3" color="#b8203c" width={1.4} />
        <Streak d={rays([-10, 25, 60, 95], 13, 22)} color={CORAL.shade} width={2.4} />
      </At>
    </>
  );
}

export function GrazedKnee(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Wash from={138} fill="#c9edae" />
        <Bush x={20} y={146} />
        <Wash from={152} fill="#ebe7ee" />
        <path d="M0 152H320" />
      </Outdoors>

      <g transform="translate(228 210) rotate(-6) skewX(-28) scale(.86 .72)">
        <Scooter />
      </g>
      <Arrow d="M250 126Q224 60 160 92" x={155} y={95} tilt={148} />
      <At x={82} y={198} scale={1.25}>
        <Shadow x={6} y={18} r={60} />
        <SprawledLegs />
        <Hero
          look="braidsPurple"
          stance="upper"
          wearing={{ outfit: "tee" }}
          onHead={<Helmet tone={SKY} />}
        />
      </At>
    </Scene>
  );
}
