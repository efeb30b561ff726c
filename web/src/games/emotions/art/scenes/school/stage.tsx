import type { JSX } from "preact";
import { BROWN, GREEN, PURPLE, SLATE, STEEL, SUN, WHITE } from "../../../../../kit/art/palette";
import { oval, Patch } from "../../../../../kit/art/shapes";
import { Scene, SchoolHall, Wash } from "../../backdrops";
import {
  Adult,
  At,
  Block,
  Child,
  Hero,
  Limb,
  LOOKS,
  type LookName,
  PosedLegs,
  puff,
  Shadow,
  SKINS,
  type Spot,
} from "../../people";
import { Burst, Motion, Note, Puzzlement } from "../cues";

function Audience(): JSX.Element {
  const seat = { stance: "upper", scale: 0.62, y: 250 } as const;
  return (
    <>
      <Child {...seat} x={24} y={238} look="patkaBlue" arms="wave" face="plain" />
      <Child {...seat} x={76} look="braidsBlond" face="surprised" arms="down" />
      <Child {...seat} x={130} y={256} look="buzzGreen" face="plain" />
      <Child {...seat} x={184} y={256} look="bobRed" facing="left" face="surprised" arms="down" />
      <Adult
        {...seat}
        x={298}
        y={226}
        scale={0.74}
        look="dadBeard"
        facing="left"
        face="surprised"
        arms="down"
      />
      <Child
        {...seat}
        x={250}
        y={238}
        tilt={-10}
        look="curlsMint"
        facing="left"
        arms="point"
        face="plain"
      />
      <Child {...seat} x={298} y={266} look="pigtailsOrange" facing="left" face="plain" />
    </>
  );
}

export function StageTrip(): JSX.Element {
  const falling = { x: 132, y: 128, tilt: 52 };
  return (
    <Scene>
      <SchoolHall />
      <Wash from={150} fill="#f3dab4" />
      <Patch d={oval(160, 164, 98, 12)} fill="#fff3cf" />
      <path d="M-2 180H322v14H-2Z" fill={BROWN.base} />
      <Wash from={195} fill={SLATE.light} />
      <Shadow x={166} y={168} r={46} />
      <Burst x={104} y={150} scale={1.1} />
      <Block x={118} y={174} scale={1.2} tone={GREEN} tilt={10} />
      <PosedLegs
        {...falling}
        look={LOOKS.cornrowsSky}
        legs={[
          [
            [-8, 14],
            [-24, 20],
          ],
          [
            [0, 17],
            [-6, 34],
          ],
        ]}
      />
      <Hero
        {...falling}
        stance="upper"
        look="cornrowsSky"
        arms="open"
        wearing={{ outfit: "dress", top: PURPLE, pattern: "star" }}
      />
      <At x={242} y={104} tilt={50}>
        <path d="M-14 8L-17-10-7-2 0-14 7-2 17-10 14 8Z" fill={SUN.base} />
      </At>
      <Motion d="M96 88q10-26 38-36M108 92q8-18 26-26M216 134q2 10-2 18M228 132q2 10-1 16" />
      <Audience />
    </Scene>
  );
}

function FadingTune(): JSX.Element {
  return (
    <>
      <path d={puff(252, 48, 54, 32, 11) + oval(198, 84, 5) + oval(187, 92, 3)} fill={WHITE} />
      <Note scale={1.25} x={218} y={60} />
      <g opacity=".5">
        <Note scale={1.25} x={239} y={54} />
      </g>
      <g opacity=".18">
        <Note scale={1.25} x={257} y={62} />
      </g>
      <Puzzlement x={284} y={48} scale={1.2} />
    </>
  );
}

function HeadFromBehind({ look, ...spot }: Spot & { look: LookName }): JSX.Element {
  const { skin, hairColor, top } = LOOKS[look];
  return (
    <At {...spot}>
      <path d={oval(0, 28, 24, 16)} fill={top.base} />
      <path d={oval(-17, 3, 4) + oval(17, 3, 4)} fill={skin.base} />
      <path d={oval(0, 0, 17)} fill={skin.base} />
      <path d="M-17 4C-23-25 23-25 17 4Q12 13 0 12T-17 4Z" fill={hairColor} />
    </At>
  );
}

export function ForgotSong(): JSX.Element {
  return (
    <Scene>
      <SchoolHall />
      <Hero
        x={140}
        y={198}
        scale={1.05}
        look="afroOrange"
        wearing={{ hair: "curls", skin: SKINS.brown }}
      />
      <path d="M196 198V136M184 199h24" stroke-width="3.5" />
      <Limb d="M200 140l-12-12" color={SLATE.base} width={5} />
      <path d={oval(184, 124, 8)} fill={STEEL.base} />
      <path d="M178 124l6-6M181 129l8-8" stroke-width="1" />
      <FadingTune />
      <Wash from={206} fill="#a97c56" />
      <path d="M0 206H320" />
      <Child x={32} y={244} scale={0.75} stance="upper" look="braidsBlond" face="plain" />
      <Child
        x={288}
        y={244}
        scale={0.75}
        stance="upper"
        look="shortGlasses"
        face="plain"
        facing="left"
      />
      <HeadFromBehind x={88} y={218} look="shortDungarees" />
      <HeadFromBehind x={136} y={222} look="buzzGreen" />
      <HeadFromBehind x={184} y={222} look="gingerStripes" />
      <HeadFromBehind x={232} y={218} look="shortBlond" />
    </Scene>
  );
}
