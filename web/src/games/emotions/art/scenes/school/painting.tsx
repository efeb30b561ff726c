import type { JSX } from "preact";
import { CORAL, GREEN, ORANGE, SKY, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Bunting, PALE, Room, Scene } from "../../backdrops";
import { Adult, At, Child, Hero, Pair, puff, type Spot, Table } from "../../people";
import { Droplet, Glint, Rays, Splat } from "../cues";
import { Paintbrush } from "../props";

function Painting(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-52, -40, 104, 80, 2)} fill={WHITE} />
      {[CORAL, SUN, SKY].map((tone, i) => (
        <Streak
          key={tone.base}
          d={`M${-40 + i * 7} 24C${-40 + i * 7} ${-36 + i * 10} ${30 - i * 7} ${-36 + i * 10} ${30 - i * 7} 24`}
          color={tone.base}
          width={7}
        />
      ))}
      <Streak d="M-43 31q10-6 20 0t22 0t22 0t22-1" color={GREEN.base} width={8} />
      <Patch d={oval(33, -19, 7)} fill={ORANGE.base} />
      <Streak
        d="M33-30v-3M44-19h3M41-11l2 2M25-27l-2-2M41-27l2-2M33-8v3"
        color={ORANGE.base}
        width={2}
      />
      <path d={oval(-45, -34, 3.5)} fill={CORAL.base} />
    </At>
  );
}

function PaintySmock(): JSX.Element {
  return (
    <>
      <path d="M-9-14H9l7 16v21H-16V2Z" fill={WHITE} />
      <Patch d={puff(-6, 4, 4, 3, 5)} fill={CORAL.base} />
      <Patch d={puff(6, 13, 4, 4, 5)} fill={SKY.base} />
      <Patch d={oval(4, -5, 3.5) + oval(-8, 16, 3)} fill={SUN.base} />
    </>
  );
}

export function PictureOnWall(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <path d={box(106, 12, 142, 108, 4)} fill={PALE.wood} />
      </Room>
      <Painting x={175} y={66} tilt={2} />
      <Glint x={108} y={24} scale={1.1} />
      <Glint x={236} y={112} scale={0.9} />
      <Adult x={284} y={214} look="teacherCurls" facing="left" arms="reachUp" />
      <Child x={160} y={232} scale={0.66} look="redCurls" face="excited" arms="reachUp" />
      <Child
        x={232}
        y={234}
        scale={0.66}
        look="buzzGreen"
        face="laughing"
        facing="left"
        arms="reachUp"
      />
      <Hero
        x={54}
        y={226}
        scale={1.12}
        look="spikyGreen"
        arms="holdOut"
        holding={<Paintbrush />}
        onBody={<PaintySmock />}
      />
    </Scene>
  );
}

export function SpilledPaint(): JSX.Element {
  return (
    <Scene>
      <Room>
        <Bunting />
      </Room>
      <Child x={134} y={180} scale={0.62} look="puffsPink" face="plain" facing="left" />
      <Child x={186} y={180} scale={0.62} look="shortBlond" face="plain" facing="left" />
      <Adult x={254} y={220} look="teacherBob" facing="left" face="surprised" arms="down" />
      <Table x={126} y={226} width={84} />
      <path
        d="M168 154C206 152 226 180 240 204Q250 200 256 206Q272 200 278 214C306 214 306 230 278 230Q250 240 222 231C190 232 192 216 216 214C206 196 196 180 166 180Z"
        fill={GREEN.base}
      />
      <Streak d="M184 163q22 6 36 32M214 224h16" color={GREEN.light} />
      <At x={254} y={222}>
        <Pair>
          <path d="M2 0v-12q7-4 13-1Q28-11 28 0Z" fill={CORAL.shade} />
        </Pair>
      </At>
      <Splat x={240} y={209} scale={0.8} fill={GREEN.base} />
      <Splat x={264} y={209} scale={0.65} fill={GREEN.base} />

      <Droplet x={284} y={198} tilt={-140} scale={1.2} fill={GREEN.base} />
      <Droplet x={296} y={208} tilt={-110} fill={GREEN.base} />
      <At x={148} y={162} tilt={100}>
        <path d="M-17-20L-14 20H14L17-20Z" fill={WHITE} />
        <path d="M-16-8L-15 10H15L16-8Z" fill={GREEN.base} />
        <path d={oval(0, -20, 17, 5)} fill={GREEN.shade} />
      </At>
      <Rays x={120} y={148} tilt={-15} />
      <Hero x={66} y={226} scale={1.08} look="curlsMint" arms="holdOut" wearing={{ top: ORANGE }} />
    </Scene>
  );
}
