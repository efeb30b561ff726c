// Rooms away from home.
import type { JSX } from "preact";
import { box, oval, Patch, Streak } from "../../../../kit/art/shapes";
import { Heart, Star } from "../people/featureParts";
import { At, Pair } from "../people/pen";
import { Bunting, Cupboard, Picture, Plant, Room, type RoomProps, Rug, Shelf } from "./furnishings";
import { PALE, Wash } from "./stage";

export function Classroom({ tint = "cream" }: RoomProps): JSX.Element {
  return (
    <Room tint={tint}>
      <Bunting />
      <path d={box(6, 48, 84, 62, 4)} fill={PALE.wood} />
      <path d={box(11, 53, 74, 52, 2)} fill="#9ccdb8" />
      <Streak
        d={`${oval(27, 72, 8)}M40 94l10-18 10 18ZM62 62h15v15H62Z`}
        color={PALE.white}
        width={1.8}
      />
      <Picture x={256} y={64} scale={0.8} tilt={-5} />
      <Picture x={296} y={72} scale={0.8} tilt={5} />
      <Cupboard x={282} y={182} fill={PALE.blue} />
      <Shelf x={282} y={121} of="books" />
      <Rug fill="#cfe9c0" />
    </Room>
  );
}

/** People at the usual height stand on the stage. */
export function SchoolHall({ tint = "lilac" }: RoomProps): JSX.Element {
  return (
    <Room tint={tint}>
      <Patch d="M135 0h50l68 212H67Z" fill="#fffbe099" />
      <Patch d={oval(160, 213, 94, 15)} fill="#fff3cf" />
      <Star x={84} y={56} fill={PALE.yellow} />
      <Star x={238} y={62} fill={PALE.yellow} />
      <At x={160}>
        <Pair>
          <path d="M104-2h58V190H124q-2-40 16-68Q106 80 104-2Z" fill="#f7a0a0" />
          <path d="M124 10q2 70 22 108M144 10l8 106M146 132q-8 26-6 54" stroke="#e28589" />
          <path d={box(137, 118, 26, 7, 3)} fill={PALE.yellow} />
          <path d="M0-2V14q20 16 40 0q20 16 40 0q20 16 40 0q20 16 42 0V-2" fill="#f7a0a0" />
        </Pair>
      </At>
      <Wash from={231} fill="#d5a873" />
      <path d="M0 231H320" />
    </Room>
  );
}

export function Clinic({ tint = "blue" }: RoomProps): JSX.Element {
  return (
    <Room tint={tint} tiled>
      <path d={box(16, 46, 46, 42, 6)} fill={PALE.white} />
      <Patch d="M34 53h10v9h9v10h-9v9H34v-9h-9V62h9Z" fill={PALE.leaf} />
      <Cupboard x={38} y={182} fill={PALE.white} />
      <Shelf x={38} y={121} of="jars" />
      <path d={box(296, 54, 16, 112, 3)} fill={PALE.yellow} />
      <path d="M296 70h8M296 86h5M296 102h8M296 118h5M296 134h8M296 150h5" />
      <path d={box(244, 50, 38, 44, 3)} fill={PALE.white} />
      <g opacity=".6">
        <Heart x={263} y={72} scale={1.5} />
      </g>
      <Plant x={272} y={184} scale={0.8} />
    </Room>
  );
}
