import type { JSX } from "preact";
import type { Sentence, Update } from "../../generated/wire";
import { t } from "../words";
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
            data-seat={line.params.seat}
          >
            {line.message}
          </p>
        ))}
      </div>
    </section>
  );
}

/** Tells a screen reader each event, once. */
export function News({ update }: { update: Update }): JSX.Element {
  return (
    <div class="unseen" role="log" aria-label={t("news")}>
      <p key={update.seq}>{update.events.map((event) => event.message).join(" ")}</p>
    </div>
  );
}
