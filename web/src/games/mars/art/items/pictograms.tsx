import type { ComponentChildren, JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  INK,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  STEEL,
  SUN,
  WHITE,
} from "../../../../kit/art/palette";
import { box, Inked, oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";

/** A heavier outline than the house one, which would fade at the size of a line of text. */
export function Pictogram({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <Inked>
      <g stroke-width="5">{children}</g>
    </Inked>
  );
}

export function Badge({
  x,
  y,
  sign,
}: {
  x: number;
  y: number;
  sign: "plus" | "minus";
}): JSX.Element {
  const plus = sign === "plus";
  return (
    <>
      <circle cx={x} cy={y} r="23" fill={plus ? GREEN.shade : CORAL.shade} />
      <Streak d={`M${x - 11} ${y}h22${plus ? "m-11-11v22" : ""}`} color={WHITE} width={8} />
    </>
  );
}

export function Tank({ x }: { x: number }): JSX.Element {
  return (
    <g transform={`translate(${x} 0)`}>
      <path d="M-7 12H7V28H-7Z" fill={STEEL.shade} />
      <path d={box(-15, 4, 30, 12, 5)} fill={STEEL.base} />
      <Solid
        d="M-24 46C-24 16 24 16 24 46V83Q24 95 12 95H-12Q-24 95-24 83Z"
        tone={SKY}
        lit={[-22, 34]}
      >
        <Streak d="M-12 46V76" color={SKY.light} width={6} />
      </Solid>
    </g>
  );
}

function Backpack(): JSX.Element {
  return (
    <>
      <path d="M30 22C30 2 54 2 54 22" />
      <Solid
        d="M10 44Q10 18 42 18T74 44V80Q74 92 62 92H22Q10 92 10 80Z"
        tone={ORANGE}
        lit={[14, 24]}
      />
      <path d="M11 44Q42 58 73 44" />
      <path d={box(26, 63, 32, 18, 5)} fill={ORANGE.light} />
    </>
  );
}

export function AirTank(): JSX.Element {
  return (
    <Pictogram>
      <Tank x={50} />
    </Pictogram>
  );
}

export function Pack(): JSX.Element {
  return (
    <Pictogram>
      <g transform="translate(8 -4)">
        <Backpack />
      </g>
    </Pictogram>
  );
}

export function ArtifactMark(): JSX.Element {
  const gem = "M27 14H73L94 40L50 92L6 40Z";
  return (
    <Pictogram>
      <Patch d={gem} fill={MINT.base} />
      <Patch d="M66 40H94L50 92ZM50 14H73L66 40Z" fill={MINT.shade} />
      <Patch d="M50 14L66 40H34ZM27 14L34 40H6Z" fill={MINT.light} />
      <path d="M6 40H94M34 40L50 92L66 40" stroke-width="3" />
      <path d={gem} />
    </Pictogram>
  );
}

export function DiscardAll(): JSX.Element {
  return (
    <Pictogram>
      <g transform="translate(50 35) rotate(168) scale(.72) translate(-42 -55)" stroke-width="6.5">
        <Backpack />
        <path d={oval(42, 26, 25, 9)} fill={INK} />
      </g>
      <path d="M18 63L31 76L18 89L5 76Z" fill={MINT.base} />
      <circle cx="48" cy="86" r="10" fill={SKY.base} />
      <path d="M76 65L94 70L89 88L71 83Z" fill={PURPLE.base} />
    </Pictogram>
  );
}

export function DiscardOne(): JSX.Element {
  return (
    <Pictogram>
      <Backpack />
      <Badge x={74} y={72} sign="minus" />
    </Pictogram>
  );
}

export function DrawItem(): JSX.Element {
  return (
    <Pictogram>
      <path d="M8 54Q8 26 30 26H64Q86 26 86 54V90H8Z" fill={BROWN.base} />
      <Patch d="M20 31L30 28.5V87.5H20ZM64 28.5L74 31V87.5H64Z" fill={SUN.base} />
      <path d="M8 56H86" />
      <path d={box(38, 47, 18, 22, 5)} fill={SUN.base} />
      <path
        d="M76 3Q79 21 97 24Q79 27 76 45Q73 27 55 24Q73 21 76 3Z"
        fill={SUN.light}
        stroke-width="4"
      />
    </Pictogram>
  );
}
