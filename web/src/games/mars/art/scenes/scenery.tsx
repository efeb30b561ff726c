import type { ComponentChildren, JSX } from "preact";
import { CREAM, type Tone, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { CLAY, type Light } from "./colors";
import { Halo } from "./halo";
import { At, type Disc, discs, type Spot, specks } from "./pen";

/** Bands stand in for a gradient, which would need an id. */
export function Bands({ light, horizon = 100 }: { light: Light; horizon?: number }): JSX.Element {
  const [overhead, ...lower] = light.sky;
  return (
    <>
      <Patch d="M0 0H240V140H0Z" fill={overhead} />
      {lower.map((fill, i) => (
        <Patch
          key={fill}
          d={`M0 ${horizon * (0.3 + i * 0.21)}q60-9 120-3t120-4V140H0Z`}
          fill={fill}
        />
      ))}
    </>
  );
}

export function Stars({ bottom = 85 }: { bottom?: number }): JSX.Element {
  return (
    <path
      d={discs(specks(Math.round(bottom / 2), 3, bottom, 0.45))}
      fill={CREAM.base}
      stroke="none"
      opacity=".8"
    />
  );
}

const SKYLINES = {
  mesas:
    "M0-12l8-2 5-12h22l6 15 14 7h22l5-9h14l6 10h44l10-6 5-13h12l3 8h9l6 11h14l7-17h28l4 12 6 2",
  hills: "M0-10Q22-28 48-12T96-8Q120-18 146-6Q176-28 204-16T240-14",
  volcano: "M0-8Q20-14 44-6Q74-10 104-34q14 4 30 0Q164-10 198-6Q220-16 240-10",
} as const;

export function Skyline({
  y,
  kind,
  fill,
}: {
  y: number;
  kind: keyof typeof SKYLINES;
  fill: string;
}): JSX.Element {
  return (
    <path
      d={`${SKYLINES[kind]}V${140 - y}H0Z`}
      fill={fill}
      stroke="none"
      transform={`translate(0 ${y})`}
    />
  );
}

export function Grit({ top, tone }: { top: number; tone: Tone }): JSX.Element {
  return (
    <>
      <Patch d={discs(specks(13, top, 138, 1.7), 0.42)} fill={tone.shade} />
      <Patch d={discs(specks(9, top + 5, 136, 1.2), 0.42)} fill={tone.light} />
    </>
  );
}

export function Ground({ y, tone }: { y: number; tone: Tone }): JSX.Element {
  const edge = `M-3 ${y + 2}q60-8 123-2t123-2`;
  return (
    <>
      <Patch d={`${edge}V143H-3Z`} fill={tone.base} />
      <Streak d={`M-3 ${y + 4}q60-8 123-2t123-2`} color={tone.light} width={2.4} />
      <Patch d="M0 128q40-7 84 3t156-5V140H0Z" fill={tone.shade} />
      <Grit top={y + 9} tone={tone} />
      <path d={edge} />
    </>
  );
}

interface LandscapeProps {
  light: Light;
  horizon: number;
  skyline: keyof typeof SKYLINES;
  /** Whatever hangs in the sky, behind the hills. */
  children?: ComponentChildren;
}

export function Landscape({ light, horizon, skyline, children }: LandscapeProps): JSX.Element {
  return (
    <>
      <Bands light={light} horizon={horizon} />
      {children}
      <Skyline y={horizon} kind={skyline} fill={light.hills} />
      <Ground y={horizon} tone={light.land} />
    </>
  );
}

export function Sun({ x, y, r = 7 }: { x: number; y: number; r?: number }): JSX.Element {
  return (
    <>
      <Halo x={x} y={y} r={r * 2.6} color={WHITE} />
      <Patch d={oval(x, y, r)} fill={CREAM.base} />
    </>
  );
}

/** Stands on its origin. */
export function Rock({ tone = CLAY, ...spot }: Spot & { tone?: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M-13 0Q-14-6-9-12L1-15Q8-13 11-9L14 0Q0 2-13 0Z" tone={tone} lit={[-10, -12]}>
        <Patch d="M4-6L11-9L14 0L2 1Z" fill={tone.shade} />
        <Streak d="M-9-6l2-3.5 6-2" color={tone.light} width={1.6} />
      </Solid>
    </At>
  );
}

/** Stones in the air, each turned a different way. */
export function Boulders({ at, tone = CLAY }: { at: readonly Disc[]; tone?: Tone }): JSX.Element {
  return (
    <>
      {at.map(([x, y, r]) => (
        <At key={`${x} ${y}`} x={x} y={y} size={r / 10} tilt={((x * 7) % 70) - 35}>
          <Solid d="M-10-3L-5-9L4-10L10-3L9 5L2 10L-7 7Z" tone={tone} lit={[-7, -7]}>
            <Patch d="M3 3L10-3L9 5L2 10L-7 7Z" fill={tone.shade} />
            <Streak d="M-6.5-2l3-4 4-.5" color={tone.light} width={1.5} />
          </Solid>
        </At>
      ))}
    </>
  );
}

export function Moon(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid
        d="M-32-2C-34-18-18-25-4-22C6-20 12-25 23-19C37-11 36 9 25 17C16 24 6 20-4 22C-20 25-31 14-32-2Z"
        tone={{ base: "#ecd2b4", shade: "#bf9d98", light: CREAM.base }}
        lit={[-18, -16]}
        shine="M-26-7q2-8 10-10"
      >
        <path d={oval(15, -3, 10, 11)} fill="#a98590" stroke-width="1" />
        <Patch d={oval(16.5, -1, 7.5, 8)} fill="#cfb0a2" />
        <Patch
          d={discs([
            [-16, 7, 4.5],
            [-7, -10, 3.2],
            [-2, 12, 2.6],
            [-20, -4, 1.8],
            [-4, 1, 1.6],
          ])}
          fill="#bf9d98"
        />
      </Solid>
    </At>
  );
}
