import type { JSX } from "preact";
import { BROWN, SUN, VIOLET, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Room, Rug, Scene } from "../../backdrops";
import { At, Hero, Limb, LOOKS, Pair, Shadow, type Spot } from "../../people";
import { Glint } from "../cues";

function Bow(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <Limb d="M0 0C10-20 30-16 24-5C20 1 8 1 0 0Q10 6 13 17" color={SUN.base} width={3} />
      </Pair>
      <path d={oval(0, 0, 4)} fill={SUN.shade} />
    </At>
  );
}

function Trainer(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M-38-6V-42q14 10 26-4l8 2Q8-28 28-24Q44-20 44-6Z" tone={VIOLET} lit={[-20, -30]} />
      <path d="M27-24Q44-20 44-6H22q-2-10 5-18Z" fill={WHITE} />
      <path d={box(-40, -8, 86, 9, 4)} fill={WHITE} />
      <Streak d="M4-33l-6 8M12-28l-5 8M19-25l-4 7" color={SUN.base} width={3} />
      <Patch d={oval(-24, -22, 6)} fill={WHITE} />
      <Bow x={-3} y={-43} scale={1.15} />
    </At>
  );
}

function CloseUp(): JSX.Element {
  const { skin, top } = LOOKS.buzzGreen;
  return (
    <>
      <path d="M175 128L144 190l62-32A72 72 0 1 0 175 128Z" fill={WHITE} />
      <At x={239} y={94}>
        <Trainer x={3} y={46} scale={1.15} />
        <Pair>
          <Limb d="M36-22l11-16" color={top.base} width={15} />
          <path d={oval(34, -17, 10, 9)} fill={skin.base} />
          <Limb d="M32-20l-8 3M33-11l-7 1" color={skin.base} width={4.5} />
          <Patch d={oval(34, -16, 7)} fill={skin.base} />
        </Pair>
        <Glint x={0} y={-44} scale={1.3} />
        <Glint x={50} y={12} scale={0.8} />
        <Glint x={-54} y={10} scale={0.8} />
      </At>
    </>
  );
}

export function TiedLaces(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac">
        <Rug fill="#cfe9c0" />
      </Room>
      <CloseUp />
      <At x={86} y={164} scale={1.1}>
        <Shadow y={58} r={62} />
        <Pair>
          <Limb d="M40 6l2 34" color={BROWN.base} width={5} />
        </Pair>
        <path d={box(-48, 0, 96, 9, 4)} fill={BROWN.light} />
        <Pair>
          <Limb d="M8 0q16 0 14 14l-3 22" color={LOOKS.buzzGreen.bottom} width={13} />
          <Trainer x={33} y={58} scale={0.56} />
        </Pair>
        <Hero stance="upper" look="buzzGreen" />
      </At>
    </Scene>
  );
}
