import type { JSX } from "preact";
import type { Review } from "../../client/generated/wire";
import { IconButton } from "../../kit/Button";
import { Bands } from "./ChanceChart";
import type { LoadedReplay } from "./loaded-replay";
import type { Playback } from "./playback";
import { t } from "./words";
import "./playback-controls.css";

interface PlaybackControlsProps {
  loaded: LoadedReplay;
  playback: Playback;
  review: Review | undefined;
  /** The viewer has picked a frame by hand. */
  onSeek(): void;
}

/** Play, pause, step and scrub. The scrubber's track is the chart of the chances. */
export function PlaybackControls({
  loaded,
  playback,
  review,
  onSeek,
}: PlaybackControlsProps): JSX.Element {
  const [index, isPlaying] = [playback.index.value, playback.isPlaying.value];
  const seek = (frame: number): void => {
    playback.seek(frame);
    onSeek();
  };
  return (
    <section class="playback-controls" dir="ltr" aria-label={t("controls")}>
      <IconButton icon="previous" label={t("back")} onClick={() => seek(index - 1)} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={t(isPlaying ? "pause" : "play")}
        lit
        autofocus
        onClick={() => (isPlaying ? playback.pause() : playback.play())}
      />
      <IconButton icon="next" label={t("forward")} onClick={() => seek(index + 1)} />
      <div class="scrubber">
        {review ? <Bands loaded={loaded} review={review} /> : <span class="bands" />}
        <input
          type="range"
          max={playback.last}
          value={index}
          aria-label={t("scrub")}
          aria-valuetext={t("place", { move: index, moves: playback.last })}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
