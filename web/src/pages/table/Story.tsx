import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Sentence } from "../../client/generated/wire";
import { seatOf } from "../../client/params";
import { say, sayAll } from "../../client/wording";
import type { AtTable } from "./context";
import { t } from "./words";
import "./story.css";

/** The game in plain sentences, scrolled to the latest. */
export function Story({ lines }: { lines: Sentence[] }): JSX.Element {
  return (
    <section class="story" aria-label={t("story")} tabindex={0}>
      <div>
        {lines.map((line, index) => (
          <p
            key={index}
            class={line.key === "turn" ? "story-turn" : undefined}
            data-seat={seatOf(line)}
          >
            {say(line)}
          </p>
        ))}
      </div>
    </section>
  );
}

/** The story beside the board, on a screen that has room for it. */
export function StoryArea({ lines }: { lines: Sentence[] }): JSX.Element {
  return (
    <div class="story-area">
      <div class="panel">
        <Story lines={lines} />
      </div>
    </div>
  );
}

type NewsProps = Pick<AtTable, "update" | "game" | "module">;

/** Tells a screen reader each event, once. */
export function News({ update, game, module }: NewsProps): JSX.Element {
  // In a race, chatter must not wipe out news that is still being read.
  const latest = useRef({ seq: 0, text: "" });
  const isInPrompt = ({ key }: Sentence): boolean => key === "paused" && !game.real_time;
  const told = update.events.filter(
    (event) => !isInPrompt(event) && !module.isChatter?.(event, update),
  );
  if (told.length > 0) {
    latest.current = { seq: update.seq, text: sayAll(told) };
  }
  return (
    <div class="unseen" role="log" aria-label={t("news")}>
      <p key={latest.current.seq}>{latest.current.text}</p>
    </div>
  );
}
