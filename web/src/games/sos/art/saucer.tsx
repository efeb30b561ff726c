import type { JSX } from "preact";
import {
  CORAL,
  CREAM,
  INK,
  MINT,
  ORANGE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  VIOLET,
  WHITE,
} from "../../../kit/art/palette";
import { Bead, box, Inked, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";

const LAMPS = [
  [-68, 10, SUN],
  [-37, 19, MINT],
  [0, 22, SUN],
  [37, 19, SLATE],
  [68, 10, MINT],
] as const;

/** The broken-down ship, centred on 0,0 and about 190 units wide. */
export function Saucer(): JSX.Element {
  return (
    <Inked>
      <path d={oval(0, 28, 54, 22)} fill={VIOLET.shade} />
      <path d={oval(0, 42, 28, 9)} fill={SUN.light} />
      <Solid d={oval(0, 6, 94, 30)} tone={CORAL} lit={[-40, -4]} />
      <Solid d={oval(0, -6, 80, 20)} tone={CREAM} lit={[-50, -12]} />
      {LAMPS.map(([x, y, tone]) => (
        <Bead key={x} x={x * 1.04} y={y + 3} r={5.5} tone={tone} />
      ))}
      <path d="M54-7l6-2 1-4 5 2 6-1-2 5 2 3-7 1-5 3-1-4Z" fill={INK} stroke-width="1.5" />
      <Beacon />
      <Solid
        d="M-46-13C-46-72 46-72 46-13C34 3-34 3-46-13Z"
        tone={SKY}
        lit={[-26, -38]}
        shine="M-36-25Q-33-41-19-48"
      >
        <Patch d="M-19-3V-24q0-8 8-8h6q8 0 8 8V-1Z" fill={SKY.shade} />
        <Streak d="M17-3L14-16" color={SKY.shade} />
        <Patch d={oval(14, -17, 4)} fill={SKY.shade} />
      </Solid>
      <path d="M30-47L22-40L28-34L24-29M22-40L14-42" stroke-width="2" />
      <g transform="translate(-61 -5) rotate(25)" stroke-width="1.8">
        <path d={box(-12, -4.5, 24, 9, 4)} fill={ORANGE.light} />
        <path d={box(-4, -4.5, 8, 9, 1)} fill={ORANGE.base} />
      </g>
    </Inked>
  );
}

function Beacon(): JSX.Element {
  return (
    <>
      <circle cy="-68" r="27" fill={CORAL.base} stroke="none" opacity=".22" />
      <circle cy="-68" r="18" fill={CORAL.base} stroke="none" opacity=".35" />
      <Streak d="M-17-68h-9M17-68h9M-13-80l-7-6M13-80l7-6M0-85v-7" color={SUN.base} />
      <Solid
        d="M-10-60V-68a10 10 0 0 1 20 0V-60Z"
        tone={CORAL}
        lit={[-6, -70]}
        shine="M-4-68Q-4-71-2-72"
      />
      <path d={box(-14, -62, 28, 8, 3)} fill={SUN.base} />
    </>
  );
}

const PUFFS = [
  [0, 0, 5],
  [7, -6, 7],
  [18, -11, 9],
  [19, -25, 11],
  [33, -18, 11],
  [46, -29, 11],
  [33, -35, 14],
] as const;

/** Billows up and to the right from 0,0. */
export function Smoke(): JSX.Element {
  return (
    <Inked>
      {/* One outline behind all the puffs joins them into a single cloud. */}
      <path d={PUFFS.map(([x, y, r]) => oval(x, y, r)).join("")} stroke-width="6" />
      {PUFFS.map(([x, y, r]) => (
        <g key={y}>
          <Patch d={oval(x, y, r)} fill={STEEL.shade} />
          <Patch d={oval(x - r / 9, y - r / 9, r * 0.84)} fill={STEEL.base} />
        </g>
      ))}
      <Streak d="M24-38q2-6 8-6" color={WHITE} />
    </Inked>
  );
}
