import type { JSX } from "preact";
import {
  CORAL,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  PURPLE,
  SKY,
  SUN,
  VIOLET,
  WHITE,
} from "../../../kit/art/palette";
import { box, Patch, Solid, Sparkle, Streak } from "../../../kit/art/shapes";
import { Badge, DiscardAll, DiscardOne, DrawItem, Pictogram, Tank } from "./items/pictograms";

export { AirTank, ArtifactMark, Pack } from "./items/pictograms";

function Tile({
  x,
  y,
  size,
  fill = ORANGE.shade,
}: {
  x: number;
  y: number;
  size: number;
  fill?: string;
}): JSX.Element {
  return <path d={box(x, y, size, size, size / 6)} fill={fill} />;
}

function TrailTile(): JSX.Element {
  return (
    <>
      <Tile x={6} y={6} size={70} />
      <Patch d="M34 8.5H48V34H73.5V48H48V73.5H34V48H8.5V34H34Z" fill={CREAM.base} />
    </>
  );
}

function DiscardAbility(): JSX.Element {
  return (
    <Pictogram>
      <path
        d="M41 5H59L62 19L67 22L81 18L91 34L80 44V56L91 66L81 82L67 78L62 81L59 95H41L38 81L33 78L19 82L9 66L20 56V44L9 34L19 18L33 22L38 19Z"
        fill={PURPLE.base}
      />
      <path
        d="M63 20L44 32L51 43L33 56L42 65L37 80L56 65L48 57L67 44L59 34Z"
        fill={INK}
        stroke-width="3"
      />
      <Badge x={74} y={73} sign="minus" />
    </Pictogram>
  );
}

function PlaceTile(): JSX.Element {
  return (
    <Pictogram>
      <TrailTile />
      <Badge x={73} y={73} sign="plus" />
    </Pictogram>
  );
}

function PlaceAndMove(): JSX.Element {
  return (
    <Pictogram>
      <Tile x={28} y={16} size={68} />
      <path d="M4 40H48V26L80 50L48 74V60H4Z" fill={SUN.base} />
    </Pictogram>
  );
}

function FillSides(): JSX.Element {
  return (
    <Pictogram>
      <Tile x={35} y={35} size={30} fill={WHITE} />
      <Tile x={35} y={4} size={30} />
      <Tile x={4} y={35} size={30} />
      <Tile x={66} y={35} size={30} />
      <Tile x={35} y={66} size={30} />
    </Pictogram>
  );
}

function GainAir(): JSX.Element {
  return (
    <Pictogram>
      <Tank x={36} />
      <Badge x={72} y={66} sign="plus" />
    </Pictogram>
  );
}

function LoseAir(): JSX.Element {
  return (
    <Pictogram>
      <Tank x={36} />
      <Streak d="M64 14L78 7M68 26H86" color={SKY.shade} width={6} />
      <Badge x={72} y={66} sign="minus" />
    </Pictogram>
  );
}

function Chevron({ x }: { x: number }): JSX.Element {
  return <path d={`M${x} 16h24l26 34l-26 34h-24l26-34Z`} fill={SUN.base} />;
}

function MoveTwo(): JSX.Element {
  return (
    <Pictogram>
      <Chevron x={6} />
      <Chevron x={45} />
    </Pictogram>
  );
}

function MoveOne(): JSX.Element {
  return (
    <Pictogram>
      <Chevron x={26} />
    </Pictogram>
  );
}

function FreeTurn(): JSX.Element {
  return (
    <Pictogram>
      <path d="M36 22H68V52Q95 54 95 80H32Z" fill={GREEN.base} />
      <path d={box(29, 77, 68, 13, 6)} fill={WHITE} />
      <path
        d="M50 50C46 28 22 28 5 12Q2 30 14 36L6 39Q10 52 22 52L18 58C30 70 54 68 50 50Z"
        fill={WHITE}
      />
    </Pictogram>
  );
}

function ReturnTiles(): JSX.Element {
  return (
    <Pictogram>
      <Solid
        d="M28 68C2 68 2 38 22 36C22 12 56 6 66 28C98 22 106 68 76 68Z"
        tone={ORANGE}
        lit={[30, 20]}
      >
        <Streak d="M28 54H52C68 54 66 34 53 36Q47 38 50 43" color={WHITE} width={6} />
      </Solid>
      <Streak d="M8 81H50M64 81H84M30 93H66" color={ORANGE.shade} width={7} />
    </Pictogram>
  );
}

function Rearrange(): JSX.Element {
  return (
    <Pictogram>
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle} 50 50)`}>
          <Tile x={5} y={5} size={38} />
          <path
            d="M54 8Q86 8 87 30H96L79 48L62 30H71Q69 23 54 23Z"
            fill={SUN.base}
            stroke-width="4"
          />
        </g>
      ))}
    </Pictogram>
  );
}

function Retreat(): JSX.Element {
  return (
    <Pictogram>
      <path
        d="M6 36L38 8V25H60C104 25 104 91 60 91H32V70H60C76 70 76 47 60 47H38V64Z"
        fill={CORAL.base}
      />
    </Pictogram>
  );
}

function SkipMove(): JSX.Element {
  const glass = "M26 16H74Q74 40 56 50Q74 60 74 84H26Q26 60 44 50Q26 40 26 16Z";
  return (
    <Pictogram>
      <Patch d={glass} fill={SKY.light} />
      <Patch d="M29 31H71Q66 44 53 50V64L72 76V84H28V76L47 64V50Q34 44 29 31Z" fill={ORANGE.base} />
      <path d={glass} />
      <path d={box(17, 5, 66, 13, 6) + box(17, 82, 66, 13, 6)} fill={PURPLE.base} />
    </Pictogram>
  );
}

function Nothing(): JSX.Element {
  return (
    <Pictogram>
      <path d="M46 16Q52 48 84 54Q52 60 46 92Q40 60 8 54Q40 48 46 16Z" fill={VIOLET.light} />
      <Sparkle x={79} y={21} r={16} fill={VIOLET.base} />
    </Pictogram>
  );
}

export const EFFECTS: Record<string, () => JSX.Element> = {
  discard_all: DiscardAll,
  discard_one: DiscardOne,
  discard_ability: DiscardAbility,
  draw_item: DrawItem,
  place_tile: PlaceTile,
  place_and_move: PlaceAndMove,
  fill_sides: FillSides,
  gain_air: GainAir,
  lose_air: LoseAir,
  move_two: MoveTwo,
  move_one: MoveOne,
  free_turn: FreeTurn,
  return_tiles: ReturnTiles,
  rearrange: Rearrange,
  retreat: Retreat,
  skip_move: SkipMove,
  nothing: Nothing,
};
