import type { JSX } from "preact";
import { box, oval, Streak } from "../../../../kit/art/shapes";
import { Star } from "../people/featureParts";
import { Cupboard, Picture, Plant, Room, type RoomProps, Rug, Shelf, Window } from "./furnishings";
import { PALE, Wash } from "./stage";

export function LivingRoom({ tint = "cream" }: RoomProps): JSX.Element {
  return (
    <Room tint={tint}>
      <Window x={266} y={72} curtains={PALE.red} />
      <Picture x={44} y={72} />
      <path d={box(0, 178, 6, 8, 1) + box(74, 178, 6, 8, 1)} fill={PALE.wood} />
      <path d={box(-14, 116, 98, 52, 14)} fill={PALE.blue} />
      <path d={box(36, 130, 28, 25, 7)} fill={PALE.yellow} />
      <path d={box(-14, 153, 98, 27, 6)} fill={PALE.blue} />
      <path d={box(72, 140, 18, 40, 8)} fill={PALE.blue} />
      <Plant x={294} y={184} />
      <Rug fill="#fbc9bb" />
    </Room>
  );
}

export function Kitchen({ tint = "mint" }: RoomProps): JSX.Element {
  return (
    <Room tint={tint} tiled>
      <Window x={44} y={66} scale={0.9} />
      <Cupboard x={38} y={182} fill={PALE.yellow} />
      <path d="M22 125v-12q0-7 7-7t7 7" stroke-width="3" />
      <path d={box(48, 113, 20, 12, 3)} fill={PALE.red} />
      <Shelf x={216} y={46} of="jars" />
      <path d={box(262, 66, 62, 116, 8)} fill={PALE.white} />
      <path d="M262 108h58M270 86v14M270 116v20" stroke-width="2" />
      <Picture x={296} y={136} scale={0.6} tilt={6} />
      <path d={oval(298, 86, 4)} fill={PALE.red} />
    </Room>
  );
}

export function Bedroom({ tint = "lilac", night }: RoomProps & { night?: boolean }): JSX.Element {
  return (
    <Room tint={tint}>
      <Shelf x={42} y={66} of="books" />
      <path d={box(6, 128, 54, 54, 4)} fill={PALE.pink} />
      <path d="M6 146h54M6 164h54M29 137h8M29 155h8M29 173h8" />
      <path d={box(30, 112, 6, 16, 2)} fill={PALE.wood} />
      <path d="M19 114l7-20h14l7 20Z" fill={PALE.yellow} />
      <Star x={112} y={28} fill={PALE.yellow} />
      <Star x={152} y={18} scale={0.7} fill={PALE.blue} />
      <Star x={192} y={30} scale={0.8} fill={PALE.pink} />
      <Rug fill="#c8e4f7" />
      {night && <Wash fill="#3443b873" />}
      <Window x={266} y={70} curtains={night ? "#7f8fd6" : PALE.blue} night={night} />
    </Room>
  );
}

export function Bathroom({ tint = "blue" }: RoomProps): JSX.Element {
  return (
    <Room tint={tint} tiled>
      <Streak
        d="M0 128H320M0 148H320M40 128v40M80 128v40M120 128v40M160 128v40M200 128v40M240 128v40"
        color={PALE.white}
        width={1.3}
      />
      <path d={oval(40, 68, 24, 30)} fill={PALE.yellow} />
      <path d={oval(40, 68, 19, 25)} fill={PALE.glass} />
      <Streak d="M30 66l12-12M34 74l14-14" color={PALE.white} width={2.5} />
      <path d="M36 122v-9q5-6 10 0M304 136V52q0-14-18-10" stroke-width="3" />
      <path d="M274 52q2-16 20-6Z" fill={PALE.grey} />
      <path d={box(32, 136, 16, 46, 3)} fill={PALE.white} />
      <path d="M10 122H70q-2 22-30 22t-30-22Z" fill={PALE.white} />
      <path d={oval(254, 181, 5) + oval(268, 131, 9) + oval(283, 130, 11)} fill={PALE.glass} />
      <path d="M236 140h90v40H264q-26 0-28-40Z" fill={PALE.white} />
      <path d={box(230, 134, 100, 8, 4)} fill={PALE.white} />
      <path d={box(288, 133, 22, 30, 3)} fill={PALE.pink} />
    </Room>
  );
}

export function Hallway({ tint = "peach", open }: RoomProps & { open?: boolean }): JSX.Element {
  return (
    <Room tint={tint}>
      <path d={box(226, 26, 86, 150, 3)} fill={PALE.white} />
      <path d="M233 176V33h72V176Z" fill={open ? PALE.glass : PALE.blue} />
      {open ? (
        <>
          <path d="M233 176V146q36-12 72 0v30Z" fill={PALE.green} />
          <path d="M305 33l20-10V190l-20-14Z" fill={PALE.blue} />
        </>
      ) : (
        <>
          <path d="M247 76a22 26 0 0 1 44 0ZM269 50V76" fill={PALE.glass} />
          <path d={box(247, 124, 44, 40, 2)} />
          <path d={oval(242, 110, 3.5) + box(257, 96, 26, 7, 2)} fill={PALE.yellow} />
        </>
      )}
      <path d="M232 181h72l6 14h-84Z" fill={PALE.red} />
      <path d={box(8, 62, 66, 7, 3)} fill={PALE.wood} />
      <path d="M26 68q-14 6-16 40h7v8h20v-8h6Q41 74 26 68ZM27 74v42" fill={PALE.yellow} />
      <path d="M53 80q6-24 12 0" />
      <path d={box(48, 78, 22, 26, 6)} fill={PALE.violet} />
      <path d="M16 183v-22h10v14q8 1 8 8ZM38 183v-22h10v14q8 1 8 8Z" fill={PALE.red} />
    </Room>
  );
}
