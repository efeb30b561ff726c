import type { JSX } from "preact";
import { CORAL, CREAM, ORANGE, PINK, SKY, STEEL, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Distant, House, PALE, Pool, Scene, Tree, Wash } from "../../backdrops";
import { Adult, At, Child, Head, Hero, Limb, LOOKS, puff, Star } from "../../people";
import { Arrow, Droplet, Glint, Motion, Rays, Thought } from "../cues";

export function HighBoard(): JSX.Element {
  const rungs = Array.from({ length: 9 }, (_, i) => `M28 ${132 + i * 11}h24`).join("");
  return (
    <Scene>
      <Distant>
        <Wash fill="#d9f1ff" />
        <Patch d={oval(284, 32, 16)} fill={PALE.yellow} />
        <Patch
          d={puff(268, 132, 30, 9, 8) + puff(104, 160, 24, 7, 7) + puff(50, 40, 26, 8, 7)}
          fill={PALE.white}
        />
        <Wash from={204} fill="#c9edae" />
        <House x={90} y={206} scale={0.22} fill="#fff0c9" />
        <Tree x={114} y={206} scale={0.2} />
        <House x={298} y={206} scale={0.22} fill="#e6defa" />
        <Tree x={274} y={206} scale={0.2} />
      </Distant>
      <path d="M138 208H262l24 28H114Z" fill={CREAM.base} />
      <path d="M142 212H258l16 20H126Z" fill={SKY.base} stroke-width="1.3" />
      <Streak
        d="M146 224q4 3 8 0q4 3 8 0M180 219q4 3 8 0q4 3 8 0M196 227q4 3 8 0q4 3 8 0"
        color={WHITE}
        width={1.6}
      />
      <path d={oval(238, 224, 10, 4)} fill={CORAL.base} stroke-width="1.2" />
      <Child x={238} y={225} scale={0.22} stance="upper" look="bobRed" arms="wave" facing="left" />
      <Limb d={`${rungs}M28 232V92q12-14 24 0V232`} color={STEEL.base} width={2.5} />
      <Limb d="M52 156l42-28" color={STEEL.base} width={3} />
      <path d={box(20, 123, 160, 8, 4)} fill={CORAL.base} />
      <Arrow d="M180 138q16 22 18 54" x={198} y={196} tilt={88} />
      <Motion d="M186 118q5 8 0 14M236 160q6-7 10 0q4-7 10 0M258 170q4-5 7 0q3-5 7 0" />
      <Hero
        x={150}
        y={123}
        scale={0.78}
        look="afroOrange"
        wearing={{ hair: "curls", outfit: "swimsuit", bottom: ORANGE.base, barefoot: true }}
      />
    </Scene>
  );
}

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
