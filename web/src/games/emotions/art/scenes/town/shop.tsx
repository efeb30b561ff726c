import type { JSX } from "preact";
import { CORAL, GREEN, STEEL, SUN } from "../../../../../kit/art/palette";
import { box, oval } from "../../../../../kit/art/shapes";
import { PALE, Room, Scene, Shelf, Wash } from "../../backdrops";
import { ADULT_LOOKS, At, BackHair, Head, Hero, type Look, type Spot } from "../../people";
import { Arrow, Puzzlement, Thought } from "../cues";

const GOODS = ["fruit", "jars", "books", "jars", "fruit"] as const;

function TallShelves(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-34, -168, 68, 168, 2)} fill={PALE.white} />
      {GOODS.map((of, i) => (
        <Shelf key={i} y={-138 + i * 31} of={of} />
      ))}
    </At>
  );
}

function Trolley(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-14, -64, 14, 26, 2)} fill={SUN.base} />
      <path d={oval(12, -52, 8)} fill={GREEN.base} />
      <path d="M-24-52H28L22-22H-18Z" fill={STEEL.base} />
      <path d="M-22-42h48M-20-32h44M-10-52l2 30M2-52v30M15-52l-3 30" stroke-width="1" />
      <path d="M-34-62h8l10 52H24" />
      <path d={oval(-12, -5, 5) + oval(19, -5, 5)} fill={CORAL.base} />
    </At>
  );
}

/** Just a head, to fit in a bubble. */
function Portrait({ look, ...spot }: Spot & { look: Look }): JSX.Element {
  return (
    <At scale={0.62} {...spot}>
      <BackHair hair={look.hair} color={look.hairColor} />
      <Head look={look} face="calm" turn={0} />
    </At>
  );
}

export function LostInShop(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint" tiled>
        <TallShelves x={106} y={178} scale={0.8} />
        <TallShelves x={214} y={178} scale={0.8} />
        <Wash fill="#ffffff55" />
        <TallShelves x={40} y={204} scale={1.25} />
        <TallShelves x={284} y={204} scale={1.25} />
      </Room>
      <Trolley x={262} y={230} facing="left" />
      <Thought x={200} y={42} towards={[-46, 41]}>
        <Portrait look={ADULT_LOOKS.mumPonytail} x={-6} y={3} />
        <Puzzlement x={27} scale={0.85} />
      </Thought>
      <Arrow d="M94 128Q80 132 68 124" x={64} y={122} tilt={-150} />
      <Arrow d="M182 128q14 4 26-4" x={212} y={122} tilt={-30} />
      <Hero x={140} y={228} look="ponytailHearingAid" />
    </Scene>
  );
}
