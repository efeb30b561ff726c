import type { Damage, Space } from "./geometry";

type Fixture = "dish" | "dome" | "port engine" | "starboard engine";

/** Something that was broken when the game began. */
export interface Fault {
  /** A room's number, or a fixture. */
  part: number | Fixture;
  damage: Damage;
  /** The seat that has mended it. */
  mender?: number;
}

/** The engines come last, so the ship cannot fly before the game is won. */
const FIXTURES: Fault[] = [
  { part: "dish", damage: { kind: "gash", at: { x: 17, y: 20 }, degrees: -34 } },
  { part: "dome", damage: { kind: "crack", at: { x: 65, y: 8 }, degrees: 50 } },
  { part: "port engine", damage: { kind: "gash", at: { x: 13, y: 85 }, degrees: 32 } },
  { part: "starboard engine", damage: { kind: "gash", at: { x: 87, y: 85 }, degrees: -32 } },
];

/** Multiples of this put neighbouring numbers far apart. */
const GOLDEN_RATIO = 1.618;

/**
 * The ship's faults, and who has mended each. Every card has its own faults to mend, so a plaster
 * never moves or changes colour. The winning card mends all that are left.
 */
export function faultsOf(
  spaces: Space[],
  scores: number[],
  goal: number,
  winner: number | undefined,
): Fault[] {
  const rooms = spaces
    .map(({ number, damage }) => ({ part: number, damage }))
    .sort((a, b) => ((a.part * GOLDEN_RATIO) % 1) - ((b.part * GOLDEN_RATIO) % 1));
  const faults = [...rooms, ...FIXTURES];
  const beforeTheWin = faults.length - 1;
  const perCard = Math.max(1, Math.floor(beforeTheWin / (scores.length * (goal - 1))));
  return faults.map((fault, index) => {
    const card = Math.floor(index / perCard);
    const seat = card % scores.length;
    const isMended = index < beforeTheWin && Math.floor(card / scores.length) < (scores[seat] ?? 0);
    return { ...fault, mender: isMended ? seat : winner };
  });
}
