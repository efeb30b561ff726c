import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Review } from "../../client/generated/wire";
import { Avatar } from "../../kit/Avatar";
import { frameAt, type LoadedReplay } from "./loaded-replay";
import { percent, t } from "./words";
import "./chance-chart.css";

interface ChartProps {
  loaded: LoadedReplay;
  review: Review;
}

/** Where a seat's band is at one moment, in percent from the left and from the top. */
interface Slice {
  x: number;
  top: number;
  bottom: number;
}

/** Frames are evenly spaced, as on the scrubber. A choice and the draw that follows it share one. */
function across(loaded: LoadedReplay, step: number): number {
  const [{ frames }, index] = [loaded.replay, frameAt(loaded, step)];
  const [start = step, end = step] = [frames[index - 1]?.step, frames[index]?.step];
  const short = index > 0 ? (end - step) / (end - start) : 0;
  return (100 * (index - short)) / Math.max(1, frames.length - 1);
}

function bandsOf({ loaded, review }: ChartProps): Slice[][] {
  const xs = review.points.map(({ step }) => across(loaded, step));
  return loaded.seats.map((_, seat) =>
    review.points.map(({ chances }, place) => {
      const below = chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0);
      const top = 100 * (1 - below - (chances[seat] ?? 0));
      return { x: xs[place] ?? 0, top, bottom: 100 * (1 - below) };
    }),
  );
}

/** Each seat is a band, which is as thick as its chance to win. */
export function Bands(props: ChartProps): JSX.Element {
  const outlines = useMemo(
    () =>
      bandsOf(props).map((band) => [
        ...band.map(({ x, top }) => `${x},${top}`),
        ...band.map(({ x, bottom }) => `${x},${bottom}`).reverse(),
      ]),
    [props.review],
  );
  return (
    <svg class="bands" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {outlines.map((corners, seat) => (
        <polygon key={seat} data-seat={seat} points={corners.join(" ")} />
      ))}
    </svg>
  );
}

/** The bands with a face on each, a scale, and a flag at each turning point. */
export function ChanceChart(props: ChartProps): JSX.Element {
  const { loaded, review } = props;
  const seats = loaded.seats.map(({ name }, seat) => {
    const all = review.points.map(({ chances }) => percent(chances[seat] ?? 0));
    const range = { lowest: Math.min(...all), highest: Math.max(...all) };
    return t("review.seat", { name, first: all[0] ?? 0, ...range });
  });
  return (
    <div
      class="chance-chart"
      dir="ltr"
      role="img"
      aria-label={t("review.chart_long", { seats: seats.join(" ") })}
    >
      <div class="chance-scale">
        {[100, 50, 0].map((mark) => (
          <span key={mark}>{mark}%</span>
        ))}
      </div>
      <div class="chance-plot">
        <Bands {...props} />
        {review.turning_points.map((moment, place) => (
          <span
            key={moment.start}
            class="chance-flag"
            style={{ left: `${across(loaded, moment.end)}%`, "--row": place }}
          >
            <b class="moment-number">{place + 1}</b>
          </span>
        ))}
        {bandsOf(props).map((band, seat) => (
          <span key={seat} class="chance-face" style={roomiest(band)}>
            <Avatar of={loaded.seats[seat] ?? {}} seat={seat} />
          </span>
        ))}
      </div>
      <div class="chance-time">
        <span>{t("review.start")}</span>
        <span>{t("review.end")}</span>
      </div>
    </div>
  );
}

/** Where a face fits best: the place whose whole neighbourhood is inside the band. */
function roomiest(band: Slice[]): { left: string; top: string } {
  const places = Array.from({ length: 22 }, (_, place) => {
    const x = 8 + 4 * place;
    const first = band.findIndex((slice) => slice.x > x - 6) - 1;
    const near = band.slice(Math.max(0, first), band.findIndex((slice) => slice.x >= x + 6) + 1);
    const top = Math.max(0, ...near.map((slice) => slice.top));
    return { x, top, bottom: Math.min(100, ...near.map((slice) => slice.bottom)) };
  });
  const [best] = places.sort((a, b) => b.bottom - b.top - (a.bottom - a.top));
  return { left: `${best?.x}%`, top: `${((best?.top ?? 0) + (best?.bottom ?? 0)) / 2}%` };
}
