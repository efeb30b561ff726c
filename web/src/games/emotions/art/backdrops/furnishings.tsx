import type { ComponentChildren, JSX } from "preact";
import { box, oval, Patch, Sparkle, Streak } from "../../../../kit/art/shapes";
import { At, Pair, puff, type Spot } from "../people/pen";
import { Distant, HORIZON, PALE, Wash } from "./stage";

const WALLS = {
  cream: ["#fff4dc", "#fbe9c6"],
  mint: ["#e4f7ea", "#d2efdd"],
  blue: ["#e4f2fd", "#d2e7f9"],
  pink: ["#ffecee", "#fddde2"],
  lilac: ["#f0eafd", "#e3daf8"],
  peach: ["#ffebd9", "#fedec4"],
} as const;

export interface RoomProps {
  tint?: keyof typeof WALLS;
}

const PLANKS =
  "M0 192H320M0 212H320M0 234H320M60 177v15M200 177v15M130 192v20M280 192v20M40 212v22M220 212v22";
const TILES =
  "M0 194H320M0 218H320M40 177L10 240M100 177L85 240M160 177v63M220 177l15 63M280 177l30 63";

/** Bare walls and a floor. */
export function Room({
  tint = "cream",
  tiled,
  children,
}: RoomProps & { tiled?: boolean; children?: ComponentChildren }): JSX.Element {
  const [wall, dado] = WALLS[tint];
  return (
    <Distant>
      <Wash fill={wall} />
      <Wash from={128} fill={dado} />
      <Wash from={HORIZON - 7} fill={PALE.white} />
      <Wash from={HORIZON} fill={tiled ? "#e6e8f3" : "#f3dab4"} />
      <Streak d={tiled ? TILES : PLANKS} color={tiled ? "#d5d8ea" : "#e8c99c"} width={1.2} />
      <path d={`M0 ${HORIZON}H320`} />
      {children}
    </Distant>
  );
}

export function Window({
  curtains,
  night,
  ...spot
}: Spot & { curtains?: string; night?: boolean }): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-30, -33, 60, 66, 4)} fill={PALE.white} />
      <path d={box(-25, -28, 50, 56, 2)} fill={night ? "#3d3f8c" : PALE.glass} />
      {night ? (
        <>
          <Patch d="M-9-23a9 9 0 1 0 6 14a8 8 0 0 1-6-14Z" fill="#fff3a8" />
          <Sparkle x={11} y={-13} r={4} fill="#fff3a8" />
          <Sparkle x={-9} y={15} r={3} fill="#fff3a8" />
        </>
      ) : (
        <>
          <Patch d={puff(-9, -14, 10, 4, 6)} fill={PALE.white} />
          <Patch d="M-24 27V18q14-10 26-1q12-7 22-2V27Z" fill={PALE.green} />
        </>
      )}
      <path d="M0-28v56M-25 0h50" />
      {curtains && (
        <>
          <Pair>
            <path d="M15-37H37V38H25q-2-18 4-28Q16-6 15-37Z" fill={curtains} />
          </Pair>
          <path d={box(-41, -40, 82, 4, 2)} fill={PALE.wood} />
        </>
      )}
    </At>
  );
}

export function Picture(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-20, -16, 40, 32, 2)} fill={PALE.wood} />
      <Patch d={box(-16, -12, 32, 24, 1)} fill={PALE.white} />
      <Patch d="M-16 12l10-15 8 9 5-5 9 11Z" fill={PALE.leaf} />
      <Patch d={oval(8, -6, 4)} fill={PALE.yellow} />
    </At>
  );
}

export function Plant(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <path d="M0-16Q2-40 19-40Q20-22 0-16Z" fill={PALE.leaf} />
      </Pair>
      <path d="M0-16Q-13-38 0-54Q13-38 0-16Z" fill={PALE.green} />
      <path d="M-12-19H12L9 0H-9Z" fill={PALE.red} />
    </At>
  );
}

/** A wall shelf 64 wide. */
export function Shelf({ of, ...spot }: Spot & { of: "books" | "jars" | "fruit" }): JSX.Element {
  const colors = [PALE.red, PALE.yellow, PALE.blue, PALE.green];
  const item = (x: number, i: number) =>
    ({
      books: box(x, -22 + (i % 2) * 4, 7, 22 - (i % 2) * 4, 1) + box(x + 7, -16, 6, 16, 1),
      jars: box(x, -15, 12, 15, 3) + box(x + 2, -19, 8, 4, 1),
      fruit: oval(x + 6, -6.5, 6.5) + box(x + 5.5, -16, 1, 3, 0.5),
    })[of];
  return (
    <At {...spot}>
      {colors.map((fill, i) => (
        <path key={fill} d={item(i * 14 - 27, i)} fill={fill} />
      ))}
      <path d={box(-32, 0, 64, 4, 2)} fill={PALE.wood} />
    </At>
  );
}

export function Cupboard({ fill, ...spot }: Spot & { fill: string }): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-33, -52, 66, 52, 2)} fill={fill} />
      <Pair>
        <path d={box(3, -45, 25, 39, 2) + oval(8, -30, 1.3)} />
      </Pair>
      <path d={box(-36, -57, 72, 6, 2)} fill={PALE.white} />
    </At>
  );
}

export function Rug({ fill }: { fill: string }): JSX.Element {
  return (
    <>
      <Patch d={oval(160, 216, 112, 19)} fill={fill} />
      <Streak d={oval(160, 216, 98, 14)} color="#ffffff99" width={2} />
    </>
  );
}

export function Bunting(): JSX.Element {
  const colors = [PALE.red, PALE.yellow, PALE.blue, PALE.green, PALE.violet];
  return (
    <>
      {[0, 160].map((x) => (
        <At key={x} x={x}>
          <path d="M0 4Q80 24 160 4" />
          {colors.map((fill, i) => (
            <At key={fill} x={20 + i * 30} y={14 - (i - 2) ** 2 * 1.4} tilt={(2 - i) * 5}>
              <path d="M-8 0H8L0 15Z" fill={fill} />
            </At>
          ))}
        </At>
      ))}
    </>
  );
}
