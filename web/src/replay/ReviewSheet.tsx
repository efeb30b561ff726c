import type { JSX } from "preact";
import type { Moment, Review } from "../generated/wire";
import { Avatar } from "../kit/Avatar";
import { Dialog } from "../kit/Dialog";
import type { Loaded } from "../shell/loading";
import { ChanceChart } from "./ChanceChart";
import type { Film } from "./film";
import { MomentCard } from "./MomentCard";
import { ThrowBars } from "./ThrowBars";
import { t } from "./words";
import "./review-sheet.css";

interface ReviewSheetProps {
  film: Film;
  loaded: Loaded<Review | undefined>;
  onShow(moment: Moment): void;
  onClose(): void;
}

export function ReviewSheet({ film, loaded, onShow, onClose }: ReviewSheetProps): JSX.Element {
  return (
    <Dialog title={t("review.title")} class="review" onClose={onClose}>
      {loaded.value ? (
        <Findings film={film} review={loaded.value} onShow={onShow} />
      ) : (
        <p class="review-waiting" role="status">
          <Avatar of={{ bot: "expert" }} />
          {loaded.error ?? t("review.thinking")}
        </p>
      )}
    </Dialog>
  );
}

function Findings(
  props: Pick<ReviewSheetProps, "film" | "onShow"> & { review: Review },
): JSX.Element {
  const { film, review, onShow } = props;
  const { exact, turning_points: turningPoints, lessons = [], throws = [] } = review;
  const card = (moment: Moment, number?: number): JSX.Element => (
    <MomentCard
      key={`${moment.start} ${moment.seat}`}
      {...{ moment, number, seats: film.seats, isExact: exact }}
      onShow={() => onShow(moment)}
    />
  );
  return (
    <>
      <Heading text={t("review.chart")} isExact={exact} />
      <ChanceChart film={film} review={review} />
      <p class="quiet">
        {review.method.message} {review.close_from ? t("review.long") : ""}
      </p>
      <Heading text={t("review.turning_points")} />
      {turningPoints.length === 0 && <p>{t("review.nothing")}</p>}
      <ol class="moments">{turningPoints.map((moment, place) => card(moment, place + 1))}</ol>
      {throws.length > 0 && (
        <>
          <Heading text={t("throws")} isExact />
          <ThrowBars throws={throws} seats={film.seats} />
          <p class="quiet">{t("throws.method")}</p>
        </>
      )}
      {lessons.length > 0 && (
        <>
          <Heading text={t("review.lessons")} />
          <ul class="moments">{lessons.map((moment) => card(moment))}</ul>
        </>
      )}
    </>
  );
}

function Heading({ text, isExact }: { text: string; isExact?: boolean }): JSX.Element {
  return (
    <h3>
      {text}{" "}
      {isExact !== undefined && (
        <small class={isExact ? "exact" : undefined}>
          {t(isExact ? "review.exact" : "review.estimate")}
        </small>
      )}
    </h3>
  );
}
