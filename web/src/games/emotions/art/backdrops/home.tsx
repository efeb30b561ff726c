import type { JSX } from "preact";
import { box, oval } from "../../../../kit/art/shapes";
import { Star } from "../people/featureParts";
import { Picture, Plant, Room, type RoomProps, Rug, Shelf, Window } from "./furnishings";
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
