import type { JSX } from "preact";
import type { Review } from "../generated/wire";
import { IconButton } from "../kit/Button";
import { Bands } from "./ChanceChart";
import type { Film } from "./film";
import type { Projector } from "./projector";
import { t } from "./words";
import "./transport.css";

interface TransportProps {
  film: Film;
  projector: Projector;
  review: Review | undefined;
  /** The viewer has picked a frame by hand. */
  onSeek(): void;
}

/** Play, pause, step and scrub. The scrubber's track is the chart of the chances. */
export function Transport({ film, projector, review, onSeek }: TransportProps): JSX.Element {
  const [index, isPlaying] = [projector.index.value, projector.isPlaying.value];
  const seek = (frame: number): void => {
    projector.seek(frame);
    onSeek();
  };
  return (
    <section class="transport" aria-label={t("controls")}>
      <IconButton icon="previous" label={t("back")} onClick={() => seek(index - 1)} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={t(isPlaying ? "pause" : "play")}
        lit
        onClick={() => (isPlaying ? projector.pause() : projector.play())}
      />
      <IconButton icon="next" label={t("forward")} onClick={() => seek(index + 1)} />
      <div class="scrubber">
        {review ? <Bands film={film} review={review} /> : <span class="bands" />}
        <input
          type="range"
          max={projector.last}
          value={index}
          aria-label={t("scrub")}
          aria-valuetext={t("place", { move: index, moves: projector.last })}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
