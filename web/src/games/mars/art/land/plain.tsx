// The land that has not been explored, dim under its dust.
import type { JSX } from "preact";
import { oval, Patch, Streak } from "../../../../kit/art/shapes";
import { At, type Disc } from "../scenes/pen";
import { DUST } from "./dust";

export const PLAIN = { base: "#9c4a4c", shade: "#7f3848", light: "#b35f55" };

const CREST = "M0 0Q75-26 150-4T300-6T450-10T600 0";

function Dune(): JSX.Element {
  return (
    <>
      <Patch d={`${CREST}V34Q525 14 450 30T300 26T150 34T0 34Z`} fill="#934349" />
      <Streak d={CREST} color="#ab5852" width={4} />
    </>
  );
}

function Crater(): JSX.Element {
  return (
    <>
      <Patch d={oval(0, 0, 36, 17)} fill={PLAIN.light} />
      <Patch d={oval(0, -2, 28, 11)} fill={PLAIN.shade} />
      <Patch d={oval(2, 2, 22, 7)} fill="#8d4048" />
    </>
  );
}

function Mesa(): JSX.Element {
  return (
    <>
      <Patch d={oval(6, 0, 52, 8)} fill="#8d4048" />
      <Patch d="M-44 0L-30-14L-25-46H6L11-30H24L30-12L44 0Q0 7-44 0Z" fill={PLAIN.light} />
      <Patch d="M-2-46H6L11-30H24L30-12L44 0Q26 3 8 3.5L10-14L2-24Z" fill={PLAIN.shade} />
      <Streak d="M-24-45H5M-26-28h14M-20-15h20" color="#c97a64" width={3} />
    </>
  );
}

function Rocks(): JSX.Element {
  return (
    <>
      <Patch d="M-14 0L-10-11L1-15L10-9L14 0ZM18 6l2-6 6-1 4 7Z" fill={PLAIN.shade} />
      <Patch d="M-14 0L-10-11L1-15L3-6L0 0Z" fill={PLAIN.light} />
    </>
  );
}

function Drift(): JSX.Element {
  return (
    <Patch
      d="M-60 0a9 9 0 0 1 4-17a17 17 0 0 1 28-10a21 21 0 0 1 39 0a15 15 0 0 1 24 11h18a8 8 0 0 1 0 16ZM-20 7h84a4 4 0 0 1 0 8h-84a4 4 0 0 1 0-8Z"
      fill={`${DUST.base}59`}
    />
  );
}

function scattered(Drawing: () => JSX.Element, ...spots: Disc[]): JSX.Element[] {
  return spots.map(([x, y, size]) => (
    <At key={`${x} ${y}`} x={x} y={y} size={size}>
      <Drawing />
    </At>
  ));
}

export const ENDLESS_PLAIN = (
  <svg class="mars-plain" aria-hidden="true">
    <pattern
      id="mars-plain"
      width="600"
      height="600"
      patternUnits="userSpaceOnUse"
      patternTransform="scale(.625)"
      stroke-linecap="round"
    >
      {scattered(Dune, [0, 70, 1], [0, 270, 1], [0, 470, 1])}
      {scattered(
        Crater,
        [90, 190, 1],
        [420, 400, 1.3],
        [300, 30, 0.6],
        [200, 560, 0.8],
        [555, 235, 0.5],
      )}
      {scattered(Mesa, [250, 200, 1], [80, 420, 1], [520, 570, 0.8])}
      {scattered(Rocks, [400, 160, 1], [250, 380, 1], [50, 560, 1], [540, 350, 1], [150, 35, 0.8])}
      {scattered(
        Drift,
        [470, 125, 1],
        [180, 320, 1.2],
        [370, 545, 1],
        [70, 115, 0.8],
        [350, 260, 0.7],
        [530, 455, 0.9],
      )}
    </pattern>
    <rect width="100%" height="100%" fill="url(#mars-plain)" />
  </svg>
);
