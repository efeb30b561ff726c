// Every fringe stays above the brows, which carry much of a feeling.
import type { JSX } from "preact";
import { oval, Streak } from "../../../../kit/art/shapes";
import { Pair, puff } from "./pen";

interface HairStyle {
  front: string;
  back?: string;
  /** Drawn behind the head on both sides. */
  sides?: string;
  ties?: string;
  /** Strands or folds. */
  detail?: string;
  coversEars?: boolean;
}

const CROWN = "M-33-2C-40-26-22-39 0-39S40-26 33-2";
const PARTED = `${CROWN}C29-16 14-19 0-27C-14-19-29-16-33-2Z`;
const SWEPT = `${CROWN}C28-10 24-17 19-26C6-18-14-22-25-18Q-30-12-33-2Z`;
const ROUNDED = `${CROWN}C29-10 29-23 0-23S-29-10-33-2Z`;
const CLOSE = "M-33-4C-36-24-21-35 0-35S36-24 33-4Q28-10 26-20Q0-27-26-20Q-28-10-33-4Z";
const CURLY =
  "M-33-3a8 8 0 0 1-3-15a9 9 0 0 1 8-13a10 10 0 0 1 16-7a13 11 0 0 1 22 0a10 10 0 0 1 17 7a9 9 0 0 1 9 13a8 8 0 0 1-3 15q-6-4-5-13q-8 1-10-7q-7 4-12-1q-7 5-13 0q-5 5-12 1q-2 8-9 7q1 9-5 13Z";
const SHINE = "M-24-27q6-6 14-7";

const STYLES = {
  short: { front: SWEPT, back: "M2-36q0-10 9-10q-3 3-2 6q5-4 10-1l-6 7Z", detail: SHINE },
  spiky: {
    front:
      "M-33-2Q-39-16-35-25l-4-5 10-2-1-8 11 1 5-7 9 5 9-5 4 7 12-1-1 7 9 3Q39-16 33-2Q28-10 26-20l-7-4-5 3-7-4-7 4-7-4-8 4-5-2-7 4Q-28-10-33-2Z",
  },
  buzz: { front: CLOSE },
  curls: { front: CURLY, detail: "M-22-27q1-5 6-4M-3-33q4-4 8 0M18-30q5-1 6 4" },
  longCurls: {
    front: CURLY,
    back: puff(0, -1, 42, 35, 14),
    detail: "M-22-27q1-5 6-4M-3-33q4-4 8 0M18-30q5-1 6 4",
  },
  afro: { front: "", back: puff(0, -12, 42, 36, 16) },
  puffs: {
    front: ROUNDED,
    sides: puff(31, -33, 13, 13, 9),
    ties: "M21-33l9 8M-21-33l-9 8",
    detail: "M0-37v12",
  },
  braids: {
    front: PARTED,
    sides:
      oval(38, 39, 3.5, 6) + oval(36, 29, 5.5, 6) + oval(35, 20, 6, 6.5) + oval(33, 10, 6.5, 7),
    ties: "M34 35l7-1M-34 35l-7-1",
    detail: SHINE,
  },
  cornrows: {
    front: ROUNDED,
    sides: "M28-8q13 6 13 34h-5l-2-12v15h-6Z",
    ties: "M39 24v5M32 28v5M-39 24v5M-32 28v5",
    detail: "M0-37v12M-11-36q-3 5-2 12M11-36q3 5 2 12M-22-31q-3 5-2 11M22-31q3 5 2 11",
  },
  bob: {
    front: `${CROWN}Q29-10 27-20Q0-24-27-20Q-29-10-33-2Z`,
    back: "M-34-16C-42 4-44 29-28 29H28C44 29 42 4 34-16Z",
    detail: SHINE,
    coversEars: true,
  },
  long: { front: PARTED, back: "M-34-16C-40 8-46 46-26 46H26C46 46 40 8 34-16Z", detail: SHINE },
  ponytail: {
    front: SWEPT,
    back: "M-20-32C-42-54-58-26-50-6q3 9-3 16C-32 8-36-14-30-22Z",
    ties: "M-24-34l-7 8",
    detail: "M-14-30q8-4 18-4",
  },
  pigtails: {
    front: PARTED,
    sides: "M31-20C52-28 54-2 50 14C38 10 37-2 32-10Z",
    ties: "M33-22l3 9M-33-22l-3 9",
    detail: SHINE,
  },
  bun: { front: PARTED, back: oval(0, -42, 13, 10), detail: SHINE },
  bald: { front: "", sides: puff(30, -11, 6, 10, 6) },
  patka: {
    front: `${CROWN}C28-14 16-21 0-24C-16-21-28-14-33-2Z`,
    back: oval(0, -43, 10, 9),
    ties: "M-7-38H7",
    detail: "M-27-20q10-10 24-13M27-20q-10-10-24-13",
  },
  headscarf: {
    front:
      "M0-39C28-39 39-20 39 2C39 22 28 31 21 35Q0 49-21 35C-28 31-39 22-39 2C-39-20-28-39 0-39ZM0-26C-20-24-31-14-31 3C-31 20-17 31 0 31S31 20 31 3C31-14 20-24 0-26Z",
    detail: "M-27-22q9-10 22-12M-10 36q14 3 27-4",
    coversEars: true,
  },
} satisfies Record<string, HairStyle>;

export type HairName = keyof typeof STYLES;
export const HAIR: Record<HairName, HairStyle> = STYLES;

interface HairProps {
  hair: HairName;
  color: string;
}

export function BackHair({ hair, color }: HairProps): JSX.Element {
  const { back, sides } = HAIR[hair];
  return (
    <g fill={color}>
      {back && <path d={back} />}
      {sides && (
        <Pair>
          <path d={sides} />
        </Pair>
      )}
    </g>
  );
}

export function FrontHair({ hair, color, tie }: HairProps & { tie: string }): JSX.Element {
  const { front, ties, detail } = HAIR[hair];
  return (
    <>
      {front && <path d={front} fill={color} />}
      {detail && <Streak d={detail} color="#ffffff4d" width={2} />}
      {ties && <Streak d={ties} color={tie} width={4.5} />}
    </>
  );
}
