import type { JSX } from "preact";
import { CORAL, GREEN, INK, MINT, PINK, SLATE, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Outdoors, PALE, Scene, Street } from "../../backdrops";
import { Adult, At, Child, Hero, Limb, SKINS } from "../../people";
import { Trail } from "./cues";

function School(): JSX.Element {
  return (
    <>
      <path d="M-4 177V62H126V177Z" fill="#ffd9bd" />
      <path d="M-8 62V46H34L60 16 86 46h36l12 16Z" fill={PALE.red} />
      <path d={oval(60, 44, 13)} fill={PALE.white} />
      <path d="M60 35v9h7" stroke-width="2" />
      {[6, 36, 66, 96].map((x) => (
        <path key={x} d={box(x, 72, 20, 24, 2) + box(x, 112, 20, 24, 2)} fill={PALE.glass} />
      ))}
    </>
  );
}

export function HomeTimeHug(): JSX.Element {
  return (
    <Scene>
      <Outdoors ground="#ebe7ee">
        <School />
        <Streak
          d="M130 140h52M130 170h52M138 134v46M152 134v46M166 134v46M300 132l22 6M300 176l22 10M312 130v56M188 60C196 0 290 0 298 60"
          color="#7fbfa8"
        />
        <path d={box(180, 58, 14, 128, 2) + box(291, 58, 14, 128, 2)} fill={PALE.red} />
      </Outdoors>
      <Adult x={242} y={224} look="mumLong" facing="left" face="laughing" arms="open" />
      <Hero
        x={98}
        y={226}
        scale={1.05}
        look="braidsPurple"
        stance="wheelchair"
        arms="bothOut"
        onBack={<path d={box(-42, -16, 28, 32, 8)} fill={CORAL.base} />}
      />
      <Streak d="M14 184h30M22 198h30M12 212h38" color={SLATE.light} width={2.6} />
    </Scene>
  );
}

/** From the hips. The kit's legs change with the pose, and these shoes have to stay on. */
function BootAndSlipper(): JSX.Element {
  return (
    <>
      <Limb d="M-9 0l-4 30M9 0l5 45h8" color={SKINS.peach.base} width={9} />
      <Solid
        d="M-24 20H-3V54H-42C-44 42-32 40-24 38Z"
        tone={SUN}
        lit={[-22, 30]}
        shine="M-19 27v9"
      />
      <path d={box(-26, 17, 25, 6, 2) + box(-43, 51, 41, 6, 2)} fill={GREEN.shade} />

      <path d={box(4, 51, 46, 6, 3)} fill={WHITE} />
      <path d="M31 40C18 18 32 14 36 38ZM38 38C40 14 54 20 43 41Z" fill={PINK.light} />
      <path d="M7 51v-4q10 3 15-2C26 32 52 34 50 51Z" fill={PINK.base} />
      <Patch d={oval(35, 43, 1.6) + oval(43, 43, 1.6)} fill={INK} />
      <Patch d={oval(40, 47, 2.4, 1.8)} fill={WHITE} />
    </>
  );
}

export function OddShoes(): JSX.Element {
  return (
    <Scene>
      <Street />
      <Patch d={oval(160, 208, 68, 29)} fill="#fffbe0" />
      <Child x={38} y={224} scale={0.85} tilt={14} look="afroOrange" face="laughing" arms="point" />
      <Child
        x={284}
        y={224}
        scale={0.85}
        tilt={14}
        look="pigtailsOrange"
        wearing={{ top: MINT }}
        facing="left"
        face="laughing"
        arms="point"
      />
      <Trail d="M104 184l16 12M220 184l-10 8" />
      <At x={160} y={164} scale={1.12}>
        <BootAndSlipper />
        <Hero look="ponytailHearingAid" stance="upper" wearing={{ outfit: "dress" }} />
      </At>
    </Scene>
  );
}
