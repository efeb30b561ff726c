import type { JSX } from "preact";
import { CORAL, PINK, SKY, SUN } from "../../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Pool, Scene } from "../../backdrops";
import { Adult, At, Hero, Limb, LOOKS, Star } from "../../people";
import { Head } from "../../people/head";
import { Droplet, Glint, Rays, Thought } from "./cues";

function Medal(): JSX.Element {
  return (
    <At x={4}>
      <Limb d="M0-2C-22 4-12 24 0 36C12 24 22 4 0-2" color={CORAL.base} width={5} />
      <Solid d={oval(0, 54, 23)} tone={SUN} lit={[-8, 44]} />
      <Streak d={oval(0, 54, 17)} color={SUN.shade} width={2} />
      <Star y={54} scale={1.3} fill={SUN.light} />
    </At>
  );
}

function Goggles({ y }: { y: number }): JSX.Element {
  return (
    <At y={y}>
      <Limb d="M-31 4Q0-5 31 4" color={PINK.base} width={3} />
      <path d={oval(-12, 0, 10, 7.5) + oval(12, 0, 10, 7.5)} fill={SKY.light} />
    </At>
  );
}

function Swimmer(): JSX.Element {
  const { skin } = LOOKS.ponytailSky;
  return (
    <>
      <Limb d="M-12 8l-16-8M0 4Q2-22 26-14" color={skin.base} width={4} />
      <Limb d="M-14 7L4 4" color={PINK.base} width={10} />
      <At x={14} y={0} scale={0.34} tilt={15}>
        <g stroke-width="4">
          <Head look={LOOKS.ponytailSky} face={null} turn={0} />
          <Goggles y={-2} />
        </g>
      </At>
      <path
        d="M-33 8q5 5 11 0q5 5 11 0q5 5 11 0q5 5 11 0q5 5 11 0q5 5 11 0C24 31-24 31-33 8Z"
        fill={SKY.base}
        stroke-width="1.3"
      />
      <Rays x={-25} y={0} scale={0.6} color={SKY.shade} />
    </>
  );
}

export function SwimmingMedal(): JSX.Element {
  return (
    <Scene>
      <Pool />
      <Patch d={oval(104, 226, 44, 7)} fill="#b4e6fa" />
      <Thought x={48} y={42} towards={[26, 42]}>
        <Swimmer />
      </Thought>
      <Hero
        x={110}
        y={226}
        scale={1.05}
        look="ponytailSky"
        wearing={{
          outfit: "swimsuit",
          top: PINK,
          bottom: PINK.base,
          barefoot: true,
          pattern: "dots",
        }}
        onHead={<Goggles y={-31} />}
      />
      <Droplet x={72} y={172} />
      <Droplet x={78} y={202} />
      <Droplet x={142} y={204} />
      <Adult
        x={256}
        y={224}
        look="teacherCurls"
        facing="left"
        face="laughing"
        arms="holdOut"
        wearing={{ outfit: "tee", shorts: true }}
        holding={<Medal />}
      />
      <Glint x={218} y={152} />
      <Glint x={170} y={200} scale={0.8} />
    </Scene>
  );
}
