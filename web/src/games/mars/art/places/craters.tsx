import type { JSX } from "preact";
import { Cheeks } from "../../../../kit/art/face";
import { SKY, STONE, WHITE } from "../../../../kit/art/palette";
import { Inked, oval, Patch, Solid, Sparkle, Streak } from "../../../../kit/art/shapes";
import { Boulder, Cloud, CraterRim } from "./parts";
import { CLAY, HOLLOW, ICE, RUST, SAND } from "./tones";

export function Hellas(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M2 55Q2 42 11 36Q16 25 30 23Q40 16 52 19Q66 17 75 25Q88 28 92 40Q100 50 97 61Q97 74 85 79Q77 89 63 88Q50 93 37 88Q22 88 15 79Q3 72 2 55Z"
        tone={SAND}
        lit={[30, 22]}
      />
      <path d={oval(50, 54, 39, 27)} fill={RUST.base} />
      <path d={oval(50, 59, 31, 21)} fill={HOLLOW.light} stroke-width="2" />
      <path d={oval(50, 65, 23, 15)} fill={HOLLOW.base} stroke-width="2" />
      <path d={oval(50, 71, 15, 9)} fill={HOLLOW.shade} stroke-width="2" />
      <Streak d="M18 47Q23 37 35 34" color={RUST.light} width={3} />
      <Cloud x={76} y={24} size={1.1} />
      <Cloud x={19} y={79} size={0.9} />
    </Inked>
  );
}

export function Gale(): JSX.Element {
  return (
    <Inked>
      <CraterRim tone={RUST} />
      <path d={oval(50, 50, 35, 22)} fill={HOLLOW.base} />
      <Solid
        d="M25 57L31 41L36 38L40 25L49 11L57 25L60 31L65 27L71 43L76 56L64 63L52 61L42 65Z"
        tone={STONE}
        lit={[32, 30]}
      >
        <Patch d="M49 11L60 31L65 27L76 56L64 63L56 61L59 47L51 39L53 28Z" fill={STONE.shade} />
        <Streak d="M47 22L44 28L41 39M34 49L42 52L50 49" color={STONE.light} width={3} />
      </Solid>
    </Inked>
  );
}

export function Korolev(): JSX.Element {
  return (
    <Inked>
      <CraterRim tone={RUST} />
      <Solid d={oval(50, 49, 36, 22)} tone={ICE} lit={[50, 68]}>
        <Streak d="M29 54L44 40M41 57L50 48M56 60L68 49" color={SKY.base} />
      </Solid>
      <Patch
        d="M22 63Q36 71 50 71T78 63L73 73L67 71L62 80L56 74L47 82L41 73L33 77L30 70Z"
        fill={ICE.base}
      />
      <path d="M22 63Q50 80 78 63" />
      <Sparkle x={77} y={22} r={15} fill={WHITE} />
      <Sparkle x={19} y={18} r={8} fill={SKY.light} />
    </Inked>
  );
}

export function Galle(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M50 7Q62 5 70 12Q83 15 87 27Q96 36 94 49Q97 62 89 71Q86 84 72 88Q62 96 50 93Q37 96 28 88Q15 84 11 72Q3 62 6 50Q3 37 12 28Q16 15 29 12Q38 5 50 7Z"
        tone={RUST}
        lit={[25, 18]}
        shine="M17 32Q21 22 31 18"
      />
      <Solid d={oval(50, 50, 34, 33)} tone={SAND} lit={[66, 78]} />
      <Cheeks y={51} spread={24} r={4.5} fill={RUST.base} />
      <path d={oval(38, 41, 5, 6) + oval(62, 41, 6, 6.5)} fill={HOLLOW.shade} />
      <Patch d={oval(37, 39, 2) + oval(60.5, 39, 2)} fill={SAND.light} />
      <path d="M31 58Q50 70 69 58Q65 75 50 75T31 58Z" fill={HOLLOW.light} />
    </Inked>
  );
}

export function Jezero(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M3 52L9 31L22 15L34 23L42 18L58 20L73 9L88 27L97 52Z"
        tone={RUST}
        lit={[20, 14]}
        shine="M14 34L22 24"
      />
      <Solid
        d="M3 58C3 42 26 37 50 37S97 42 97 58C97 80 76 92 50 92S3 80 3 58Z"
        tone={SKY}
        lit={[50, 80]}
      >
        <Streak
          d="M10 60q1 4 4 7M33 84l7 1M62 85l7-2M89 60q0 4-3 7"
          color={SKY.light}
          width={2.5}
        />
      </Solid>
      <Solid
        d="M41 34H59Q69 46 81 54Q86 66 74 67Q72 78 60 74Q50 84 40 74Q28 78 26 67Q14 66 19 54Q31 46 41 34Z"
        tone={SAND}
        lit={[40, 35]}
      />
      <Streak
        d="M50 22Q44 28 50 34V42Q42 56 27 66M50 42Q58 56 73 66M50 42Q54 52 49 58L41 73M49 58L59 73"
        color={SKY.shade}
        width={4.5}
      />
    </Inked>
  );
}

export function Gusev(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M34 80Q48 58 60 62Q68 48 78 50Q90 54 97 82Q70 92 34 80Z"
        tone={RUST}
        lit={[60, 50]}
        shine="M70 60Q73 56 77 56"
      />
      <Solid
        d="M3 84Q12 62 26 66Q40 72 54 74Q72 72 84 88Q44 100 3 84Z"
        tone={CLAY}
        lit={[20, 66]}
      />
      <Solid
        d="M9 16C10 34 36 44 35 60Q34 73 43 84Q45 72 53 62C64 48 66 32 65 16Z"
        tone={SAND}
        lit={[15, 18]}
      >
        <path d="M18 34Q42 43 63 32M31 49Q46 55 58 49M35 65Q43 68 50 65" stroke-width="2.5" />
      </Solid>
      <path d={oval(37, 16, 28, 9)} fill={SAND.light} />
      <Streak d="M24 17C28 11 52 12 50 17Q44 21 36 18" color={SAND.shade} width={2.5} />
      <path d="M72 25Q72 34 80 40Q82 46 80 51Q92 40 94 25Z" fill={SAND.base} />
      <path d={oval(83, 24, 11, 4)} fill={SAND.light} />
      <Boulder x={13} y={50} size={0.45} tone={RUST} />
    </Inked>
  );
}
