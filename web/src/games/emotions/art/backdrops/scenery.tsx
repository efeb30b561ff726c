import type { ComponentChildren, JSX } from "preact";
import { box, oval, Patch, Streak } from "../../../../kit/art/shapes";
import { At, puff, type Spot } from "../people/pen";
import { Distant, HORIZON, PALE, Wash } from "./stage";

const SKIES = { day: "#d9f1ff", evening: "#ffe5cf", grey: "#d8dcea" };

export interface OutdoorProps {
  sky?: keyof typeof SKIES;
}

/** Sky and bare ground. */
export function Outdoors({
  sky = "day",
  ground = "#c9edae",
  hills = "#d8f1cd",
  children,
}: OutdoorProps & { ground?: string; hills?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Distant>
      <Wash fill={SKIES[sky]} />
      {sky !== "grey" && (
        <>
          <Patch d={oval(284, 32, 22)} fill="#fff6c9" />
          <Patch d={oval(284, 32, 15)} fill={PALE.yellow} />
        </>
      )}
      <Cloud x={104} y={32} />
      <Cloud x={232} y={54} scale={0.7} />
      <Patch d="M0 150Q60 122 140 154Q230 120 320 146V180H0Z" fill={hills} />
      <Wash from={HORIZON} fill={ground} />
      {children}
    </Distant>
  );
}

function Cloud(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Patch
        d="M-22 8a8 8 0 0 1 1-16a14 14 0 0 1 26-4a10 10 0 0 1 15 6a7 7 0 0 1 1 14Z"
        fill={PALE.white}
      />
    </At>
  );
}

export function Tree({ leaves = PALE.leaf, ...spot }: Spot & { leaves?: string }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-9 0q4-30 2-66H7Q5-30 9 0Z" fill="#d9b48c" />
      <path d={puff(0, -92, 36, 34, 10)} fill={leaves} />
      <Streak d="M-20-100q4 5 9 1M6-110q4 5 9 1M2-80q4 5 9 1" color="#ffffff88" width={2} />
    </At>
  );
}

export function Bush(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path
        d="M-26 0a11 11 0 0 1 2-20a15 15 0 0 1 27-6a12 12 0 0 1 19 9a9 9 0 0 1 3 17Z"
        fill={PALE.leaf}
      />
    </At>
  );
}

export function Flower({ fill = PALE.pink, ...spot }: Spot & { fill?: string }): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M0 0v-16M0-2l6-6" color="#7cc486" width={2} />
      <path d={puff(0, -19, 4.5, 4.5, 5)} fill={fill} />
      <Patch d={oval(0, -19, 2.3)} fill="#ffd45e" />
    </At>
  );
}

export function Grass(): JSX.Element {
  return (
    <Streak
      d="M20 218l-3-6M24 218l2-7M84 196l-2-5M88 196l2-6M238 198l-2-5M242 198l2-6M292 226l-3-6M296 226l2-7M130 234l-2-5M134 234l2-6"
      color="#9bd48a"
      width={1.8}
    />
  );
}

export function Fence(): JSX.Element {
  const pickets = Array.from({ length: 16 }, (_, i) => `M${i * 20 + 4} 177v-34l6-7 6 7v34Z`);
  return (
    <g fill={PALE.white} stroke="#c9c6d6">
      <path d="M-2 150H322v6H-2Z" />
      <path d={pickets.join("")} />
    </g>
  );
}

export function House({ fill, ...spot }: Spot & { fill: string }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-36 0V-88H36V0Z" fill={fill} />
      <path d="M-42-88L0-120 42-88Z" fill={PALE.red} />
      <path
        d={box(-26, -76, 18, 20, 2) + box(8, -76, 18, 20, 2) + box(-26, -38, 18, 20, 2)}
        fill={PALE.glass}
      />
      <path d="M6 0V-30a10 10 0 0 1 20 0V0ZM10-18h1" fill={PALE.white} />
    </At>
  );
}
