import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Art } from "../../kit/Art";
import { animate } from "../../kit/motion";
import { type Character, chirp, type Mood, play } from "../../kit/sound";
import { Alien, type Expression } from "./art/aliens";
import { GoalArrow, Heart } from "./art/marks";
import type { Piece } from "./pieces";
import { towards } from "./polar";
import type { Reaction } from "./reactions";
import "./passenger.css";

const VOICES: Record<string, Character> = {
  A: "arlo",
  B: "bloop",
  C: "coco",
  D: "dizzy",
  E: "echo",
  F: "fizz",
  G: "gigi",
};

interface Act {
  expression: Expression;
  says?: Mood;
  /** It waits for whatever it reacts to, such as a comet that is still on its way. */
  delayMs: number;
  ms: number;
  /** `toward` moves it a share of the way to its obstacle. */
  poses(toward: (share: number) => string): string[];
}

const ACTS: Record<Reaction["kind"], Act> = {
  picked: {
    expression: "eager",
    says: "hello",
    delayMs: 0,
    ms: 320,
    poses: () => ["scale(1.2, .8)", "scale(.9, 1.15)"],
  },
  stepped: {
    expression: "happy",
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

interface PassengerProps {
  piece: Piece;
  isHeld: boolean;
  cheers: boolean;
  /** Acted out once, when it is a new object. */
  reaction?: Reaction;
}

/** An alien on the deck, with its face, its voice and the mark of being on the card. */
export function Passenger({ piece, isHeld, cheers, reaction }: PassengerProps): JSX.Element {
  const body = useRef<HTMLSpanElement>(null);
  const [acting, setActing] = useState<Expression>();
  const voice = VOICES[piece.key] ?? "arlo";

  useEffect(() => {
    if (!reaction || cheers) return;
    const { expression, says, delayMs, ms, poses } = ACTS[reaction.kind];
    const frames = ["none", ...poses(towards(piece.at, reaction.obstacle)), "none"];
    const movement = animate(
      body.current,
      frames.map((transform) => ({ transform, easing: "ease-in-out" })),
      { delay: delayMs, duration: ms },
    );
    if (says) chirp(voice, says, delayMs / 1000);
    if (reaction.kind === "swallowed") play("whoosh");
    setActing(expression);
    const timer = setTimeout(() => setActing(undefined), delayMs + ms);
    return () => {
      clearTimeout(timer);
      movement?.cancel();
      setActing(undefined);
    };
  }, [reaction]);

  useEffect(() => {
    if (cheers) chirp(voice, "happy", 0.4);
  }, [cheers]);

  const expression = cheers ? "happy" : (acting ?? (isHeld ? "eager" : "calm"));
  const drawing = useMemo(
    () => (
      <Art class={expression}>
        <Alien id={piece.key} expression={expression} />
      </Art>
    ),
    [expression],
  );
  return (
    <>
      <span ref={body} class={`sos-figure ${cheers ? "cheers" : ""}`}>
        {drawing}
      </span>
      {piece.isWanted && !cheers && <GoalArrow />}
      {cheers && <Heart />}
    </>
  );
}
