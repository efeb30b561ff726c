import type { Mood } from "../../kit/sound";
import type { Expression } from "./art/aliens";
import type { Reaction } from "./reactions";

/** How an alien shows a reaction. */
interface Act {
  expression: Expression;
  says: Mood;
  /** It waits for whatever it reacts to, such as a comet that is still on its way. */
  delayMs: number;
  ms: number;
  /** CSS transforms to pass through. `toward` goes a share of the way to its obstacle. */
  poses(toward: (share: number) => string): string[];
}

export const ACTS: Record<Reaction["kind"], Act> = {
  picked: {
    expression: "eager",
    says: "surprised",
    delayMs: 0,
    ms: 320,
    poses: () => ["scale(1.2, .8)", "scale(.9, 1.15)"],
  },
  stepped: {
    expression: "happy",
    says: "hello",
    delayMs: 0,
    ms: 640,
    poses: () => ["rotate(-12deg)", "rotate(10deg)", "translateY(10%) scale(1.2, .8)"],
  },
  greeted: {
    expression: "eager",
    says: "hello",
    delayMs: 350,
    ms: 600,
    poses: () => ["rotate(-14deg)", "rotate(14deg)", "rotate(-10deg)"],
  },
  startled: {
    expression: "scared",
    says: "surprised",
    delayMs: 250,
    ms: 700,
    poses: () => ["translateY(-25%)", "rotate(-8deg)", "rotate(8deg)", "rotate(-8deg)"],
  },
  bumped: {
    expression: "scared",
    says: "sad",
    delayMs: 0,
    ms: 800,
    poses: (toward) => [
      `${toward(0.6)} scale(.8, 1.1)`,
      `${toward(-0.2)} rotate(-20deg)`,
      "rotate(12deg)",
    ],
  },
  swallowed: {
    expression: "scared",
    says: "surprised",
    delayMs: 0,
    ms: 1200,
    poses: (toward) => [
      `${toward(0.7)} rotate(-140deg) scale(.7)`,
      `${toward(1)} rotate(-500deg) scale(0)`,
      `${toward(1)} rotate(-500deg) scale(0)`,
      `${toward(0.2)} rotate(-20deg) scale(1.2)`,
    ],
  },
};
