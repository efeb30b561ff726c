import type { JSX } from "preact";
import { CORAL, GREEN, INK, PINK, SKY, SLATE, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Classroom, Scene } from "../../backdrops";
import { At, Child, Hero, Limb, Pair, puff, Shadow, SKINS, Teddy } from "../../people";

const UNIFORM = {
  outfit: "jumper",
  top: CORAL,
  bottom: SLATE.base,
  shoes: SLATE.shade,
  shorts: false,
  pattern: undefined,
} as const;

function Tie(): JSX.Element {
  return (
    <g stroke-width="1.3">
      <path d="M-11-12L-6-2 0-7 6-2 11-12Z" fill={WHITE} />
      <path d="M0-8L4 7 0 12-4 7Z" fill={SUN.base} />
    </g>
  );
}

function Nightcap(): JSX.Element {
  return (
    <>
      <Solid d="M-31-29C-26-66 30-72 48-30L33-38 31-29Z" tone={SKY} lit={[-8, -48]} />
      <Streak d="M-14-42h.1M2-51h.1M14-41h.1M26-47h.1" color={SUN.light} width={5} />
      <path d="M-33-21v-9q33-12 66 0v9q-33-10-66 0Z" fill={WHITE} />
      <path d={puff(49, -26, 6, 6, 6)} fill={WHITE} />
    </>
  );
}

function PyjamaLegs(): JSX.Element {
  return (
    <Pair>
      <Limb d="M8 0l4 26" color={SKY.base} width={13} />
      <Streak d="M5 9h9M6 17h9" color={SKY.light} width={3} />
      <At x={15} y={32}>
        <Pair>
          <path d="M2-5C0-22 13-20 7-4Z" fill={PINK.light} stroke-width="1.5" />
        </Pair>
        <path d={oval(0, 0, 12, 8)} fill={PINK.light} />
        <Patch d={oval(-4.5, -1, 1.3) + oval(4.5, -1, 1.3)} fill={INK} />
        <Patch d={oval(0, 2.5, 2.2, 1.6)} fill={PINK.shade} />
      </At>
    </Pair>
  );
}

export function PyjamasAtSchool(): JSX.Element {
  const satchel = <path d={box(-30, -14, 26, 34, 7)} fill={GREEN.shade} />;
  const pupil = { wearing: UNIFORM, onBody: <Tie />, onBack: satchel };
  return (
    <Scene>
      <Classroom />
      <Child {...pupil} x={290} y={180} scale={0.76} look="shortBlond" facing="left" face="plain" />
      <Child {...pupil} x={46} y={224} scale={0.88} look="afroMint" arms="point" face="plain" />
      <Child
        {...pupil}
        x={258}
        y={230}
        scale={0.85}
        look="bobGlasses"
        facing="left"
        arms="point"
        face="surprised"
      />
      <Shadow x={152} y={228} r={36} />
      <At x={152} y={184} scale={1.1}>
        <PyjamaLegs />
        <Hero
          stance="upper"
          look="shortGlasses"
          onHead={<Nightcap />}
          holding={<Teddy x={12} y={28} scale={0.85} tilt={10} />}
          wearing={{ glasses: undefined, skin: SKINS.brown, top: SKY, pattern: "stripes" }}
        />
      </At>
    </Scene>
  );
}
