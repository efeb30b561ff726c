import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Art } from "../../kit/Art";
import { animate, useChange } from "../../kit/motion";
import { type Character, chirp, play } from "../../kit/sound";
import { ACTS } from "./acts";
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

const BLINK_GAP_MS = 5000;
/** A blink has no frames between open and shut, each of which would repaint the drawing. */
const SHUT = { scale: "1 0.1" };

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
    if (!reaction) return;
    const { expression, says, delayMs, ms, poses } = ACTS[reaction.kind];
    const frames = ["none", ...poses(towards(piece.at, reaction.obstacle)), "none"];
    const movement = animate(
      body.current,
      frames.map((transform) => ({ transform, easing: "ease-in-out" })),
      { delay: delayMs, duration: ms },
    );
    if (!reaction.isSilent) chirp(voice, says, delayMs / 1000);
    if (reaction.kind === "swallowed") play("whoosh");
    setActing(expression);
    const timer = setTimeout(() => setActing(undefined), delayMs + ms);
    return () => {
      clearTimeout(timer);
      movement?.cancel();
      setActing(undefined);
    };
  }, [reaction]);

  useChange(cheers, () => {
    if (cheers) chirp(voice, "happy", 0.4);
  });

  // An endless CSS animation inside a drawing would keep the page busy between blinks.
  useEffect(() => {
    const blink = (): void => {
      for (const eye of body.current?.querySelectorAll(".eye") ?? []) {
        animate(eye, [SHUT, SHUT], { duration: 130 });
      }
    };
    const timer = setInterval(blink, BLINK_GAP_MS * (1 + Math.random()));
    return () => clearInterval(timer);
  }, []);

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
