// The outside of the cut-away ship, in the board's 100 by 100 box.
import type { ComponentChildren, JSX } from "preact";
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
} from "../../../kit/art/palette";
import { box, Inked, Mirrored, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";
import { OUTER } from "../geometry";
import { arcPath, CENTRE, FORESHORTENING, spotAt } from "../polar";

export const RIM = 49.5;
/** The height of the side, which shows below the front of the rim. */
export const SIDE = 8;

/** The house outline suits a drawing of about 30 units here, so parts are drawn larger and shrunk. */
function Part({ at, children }: { at: string; children: ComponentChildren }): JSX.Element {
  return <Inked transform={`${at} scale(.22)`}>{children}</Inked>;
}

const ENGINE = "translate(14 83.5) rotate(32)";

/** From the left of the rim, round the front of the ship at `depth` below it. */
function sideDownTo(depth: number): string {
  const front = `a${RIM} ${RIM * FORESHORTENING} 0 0 0 ${2 * RIM} 0`;
  return `M${CENTRE.x - RIM} ${CENTRE.y}v${depth}${front}v${-depth}Z`;
}

const RIVETS = Array.from({ length: 40 }, (_, index) => spotAt(48.1, index * 9 + 4.5))
  .map(({ x, y }) => oval(x, y, 0.32))
  .join("");

export function Hull(): JSX.Element {
  return (
    <>
      <Mirrored>
        <Part at={ENGINE}>
          <Engine />
        </Part>
      </Mirrored>
      <Part at="translate(50 93)">
        <Solid d="M-96-14Q-70 26 0 26T96-14Z" tone={VIOLET} lit={[-40, -10]} />
        <path d="M-34 16q34 6 68 0l-5 13q-29 4-58 0Z" fill={SUN.base} />
      </Part>
      <g stroke={INK} stroke-width=".7" stroke-linejoin="round">
        <path d={sideDownTo(SIDE)} fill={CORAL.shade} />
        <Patch d={sideDownTo(SIDE - 2)} fill={CORAL.base} />
        <path d={sideDownTo(SIDE)} fill="none" />
        <path d={arcPath(RIM)} fill={CREAM.base} />
        <Patch d={RIVETS} fill="#c9a98c" />
        <path d={arcPath(OUTER)} fill={SLATE.base} />
      </g>
    </>
  );
}

/** Points down from 0,0. */
export function Engine(): JSX.Element {
  return (
    <>
      <path d="M-26-44C-52-36-58-4-52 16L-28 2Z" fill={VIOLET.base} />
      <path d="M-19 18h38l8 22q-27 9-54 0Z" fill={SLATE.light} />
      <Solid d={box(-32, -50, 64, 74, 18)} tone={STEEL} lit={[-16, -20]} shine="M-22-18V4">
        <Streak d="M-29 10Q0 19 29 10" color={SUN.base} width={7} />
      </Solid>
    </>
  );
}

/** Points down from 0,0. */
export function Flame(): JSX.Element {
  return (
    <>
      <path
        d="M-24 0Q-32 30-14 46L-11 36Q-8 56 0 68 8 56 11 36L14 46Q32 30 24 0Z"
        fill={ORANGE.base}
      />
      <Patch d="M-15 2Q-16 28 0 46 16 28 15 2Z" fill={SUN.base} />
      <Patch d="M-8 2Q-8 16 0 26 8 16 8 2Z" fill={CREAM.base} />
    </>
  );
}

export function Flames(): JSX.Element {
  return (
    <Mirrored>
      <Part at={`${ENGINE} translate(0 8)`}>
        <Flame />
      </Part>
    </Mirrored>
  );
}

export function Dome(): JSX.Element {
  return (
    <Part at="translate(50 15)">
      <Solid
        d="M-104 14C-100-90 100-90 104 14Z"
        tone={SKY}
        lit={[-50, -30]}
        shine="M-82-16Q-72-38-50-48"
      />
    </Part>
  );
}

/** It droops until it is mended. */
export function Dish({ isBroken }: { isBroken: boolean }): JSX.Element {
  return (
    <Part at="translate(18 22.5) rotate(-34) scale(.72)">
      <path d={box(-6, -40, 12, 50, 3)} fill={STEEL.shade} />
      <g transform={`translate(0 -36) rotate(${isBroken ? -40 : 12})`}>
        <path d="M0-18V-38" stroke-width="5" stroke={STEEL.base} />
        <circle cy="-42" r="7" fill={isBroken ? SLATE.light : MINT.base} />
        <Solid d="M-38-22Q0-12 38-22C34 12-34 12-38-22Z" tone={STEEL} lit={[-14, -14]} />
      </g>
    </Part>
  );
}

/** The lid's alarm lamp, in a 100 by 100 box. It turns green when the ship is whole. */
export function Beacon({ isAlarmed }: { isAlarmed: boolean }): JSX.Element {
  return (
    <Inked>
      <g stroke-width="6">
        <Solid
          d="M26 76V52a24 24 0 0 1 48 0v24Z"
          tone={isAlarmed ? CORAL : MINT}
          lit={[38, 46]}
          shine="M38 54q0-10 8-13"
        />
        <path d={box(16, 72, 68, 18, 7)} fill={SUN.base} />
      </g>
    </Inked>
  );
}

/** The call for help. Its letters are drawn, since they are the same in every language. */
export function Call(): JSX.Element {
  const letterS = (x: number): string => `M${x + 8} -9c-6-7-17-3-15 4s16 4 15 12-12 9-17 2`;
  return (
    <Part at="translate(12.5 6.2) rotate(-8) scale(.86)">
      <path
        d="M-32-21h64q14 0 14 14V7q0 14-14 14H8L2 34-6 21h-26q-14 0-14-14V-7q0-14 14-14Z"
        fill={CREAM.base}
      />
      <Streak d={letterS(-26) + oval(0, 0.5, 9, 12) + letterS(26)} color={CORAL.shade} width={6} />
    </Part>
  );
}
