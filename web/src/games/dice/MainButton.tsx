import runner from "prop:running-shoe";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cup } from "../../client/generated/wire";
import { Icon, Prop } from "../../kit/Icon";
import { shake, useChange } from "../../kit/motion";
import { play } from "../../kit/sound";
import type { Hand } from "./hand";
import { Press } from "./Press";
import { Coin, StarDie } from "./pieces";
import { t } from "./words";

const OPENERS = ["start", "flip"] as const;

// Fingers are still drumming on Roll when a round ends, and must not start the next one unseen.
const BREATHER_MS = 700;
const LONGEST_BREATHER_MS = 2200;
const DRUMMING_GAP_MS = 450;

interface MainButtonProps {
  hand: Hand;
  cup: Cup;
  offered: string[];
  isRacing: boolean;
  shortcut: string;
}

/** Under the thumb is always what keeps the game going: start, flip, roll or run. */
export function MainButton({
  hand,
  cup,
  offered,
  isRacing,
  shortcut,
}: MainButtonProps): JSX.Element {
  const picture = useRef<HTMLSpanElement>(null);
  const times = useRef({ roundEndedMs: -LONGEST_BREATHER_MS, pressedMs: 0 });
  useChange(isRacing, () => {
    times.current.roundEndedMs = performance.now();
  });
  // A runner who has reached the tokens is not told to roll again.
  const isRunner = useRef(false);
  isRunner.current = isRacing && (isRunner.current || offered.includes("stride"));
  const job = isRunner.current ? "stride" : OPENERS.find((action) => offered.includes(action));

  function press(): void {
    const nowMs = performance.now();
    const isDrumming = nowMs - times.current.pressedMs < DRUMMING_GAP_MS;
    const breatherMs = isDrumming ? LONGEST_BREATHER_MS : BREATHER_MS;
    times.current.pressedMs = nowMs;
    if (!job) {
      if (!hand.throw(cup, offered)) shake(picture.current);
    } else if (job === "stride") {
      play("hop");
      hand.send(job);
    } else if (nowMs - times.current.roundEndedMs >= breatherMs) hand.send(job);
  }

  return (
    <Press class={`pad-button main ${job ?? "roll"}`} shortcut={shortcut} isRest onPress={press}>
      <span class="pad-main-picture" ref={picture}>
        {job === "start" && <Icon name="play" />}
        {job === "flip" && <Coin />}
        {job === "stride" && <Prop src={runner} />}
        {!job && <StarDie number={5} />}
      </span>
      <span>{t(job ?? "roll")}</span>
    </Press>
  );
}
