import type { JSX } from "preact";
import {
  CORAL,
  GREEN,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SUN,
  type Tone,
  VIOLET,
} from "../../../../../kit/art/palette";
import { Streak } from "../../../../../kit/art/shapes";
import { Bunting, PALE, Room, Rug, Scene, Window } from "../../backdrops";
import { At, Block, Child, Hero, LOOKS, Pair, PosedLegs, Shadow, SKINS } from "../../people";
import { Burst, Motion } from "../cues";

export function KickedTower(): JSX.Element {
  const kicker = { x: 260, y: 186, facing: "left", tilt: -12 } as const;
  return (
    <Scene>
      <Room tint="cream">
        <Bunting />
        <Rug fill="#cfe9c0" />
      </Room>
      <Hero
        x={58}
        y={224}
        scale={1.05}
        look="spikyGreen"
        holding={<Block y={12} tone={PURPLE} />}
      />
      <Burst x={203} y={176} scale={1.5} />
      <Block x={180} y={222} scale={1.5} tone={SKY} />
      <Block x={178} y={193} scale={1.5} tone={CORAL} tilt={-14} />
      <Block x={178} y={160} scale={1.5} tone={GREEN} tilt={-24} />
      <Block x={172} y={127} scale={1.5} tone={SUN} tilt={-8} />
      <Block x={166} y={94} scale={1.5} tone={PURPLE} tilt={-34} />
      <Block x={144} y={62} scale={1.5} tone={ORANGE} tilt={-56} />
      <Block x={132} y={178} scale={1.4} tone={PINK} tilt={-40} />
      <Block x={128} y={230} scale={1.4} tone={SUN} />
      <Motion d="M152 42q18 2 28 14M178 72q10 4 16 14M192 104q8 6 10 16M124 140q2-14 12-22M214 200q8 14 24 18M226 198q6 8 16 11" />
      <Shadow x={268} y={223} r={26} />
      <PosedLegs
        {...kicker}
        look={LOOKS.gingerStripes}
        legs={[
          [
            [-2, 15],
            [-5, 29],
          ],
          [
            [22, 6],
            [44, 2],
          ],
        ]}
      />
      <Child {...kicker} look="gingerStripes" stance="upper" arms="holdOut" face="mischievous" />
    </Scene>
  );
}

/** Held in the `hold` pose: two palms meeting. */
function Clap({ skin }: { skin: Tone }): JSX.Element {
  return (
    <At x={-12} y={2}>
      <Pair>
        <path d="M0 0C-3-10-1-20 4-20Q8-19 8-11q5-4 5 2L11 3Z" fill={skin.base} />
        <Streak d="M18-12l10-5M20-4h11M20 4l9 5" color={ORANGE.shade} width={2.6} />
      </Pair>
    </At>
  );
}

const STOREYS = [CORAL, SKY, SUN, GREEN, PURPLE, ORANGE, MINT, PINK];

export function TallTower(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <Window x={268} y={52} />
        <Rug fill={PALE.violet} />
      </Room>
      <Shadow x={156} y={226} r={34} />
      <Block x={144} y={226} scale={1.25} tone={VIOLET} />
      <Block x={167} y={226} scale={1.25} tone={SUN} />
      {STOREYS.map((tone, i) => (
        <Block key={tone.base} x={154 + (i % 2) * 3} y={204 - i * 22} scale={1.22} tone={tone} />
      ))}
      <path d="M142 28L157 7l15 21Z" fill={SUN.base} />
      <Hero
        x={72}
        y={226}
        scale={1.1}
        look="shortBlond"
        stance="wheelchair"
        arms="holdOut"
        wearing={{ top: SKY, hair: "spiky", pattern: "star" }}
        holding={<Block x={4} y={2} tone={GREEN} />}
      />
      <Child
        x={214}
        y={214}
        scale={0.82}
        look="headscarfTeal"
        facing="left"
        face="laughing"
        arms="hold"
        holding={<Clap skin={SKINS.tan} />}
      />
      <Child
        x={282}
        y={230}
        scale={0.86}
        look="buzzGreen"
        facing="left"
        face="laughing"
        arms="hold"
        holding={<Clap skin={SKINS.deep} />}
      />
    </Scene>
  );
}
