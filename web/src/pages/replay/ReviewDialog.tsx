import type { JSX } from "preact";
import type { Moment, Review } from "../../client/generated/wire";
import { say } from "../../client/wording";
import { Avatar } from "../../kit/Avatar";
import { Dialog } from "../../kit/Dialog";
import type { Loaded } from "../../kit/loading";
import { BestMoments } from "./BestMoments";
import { ChanceChart } from "./ChanceChart";
import type { LoadedReplay } from "./loaded-replay";
import { MomentCard } from "./MomentCard";
import { ThrowBars } from "./ThrowBars";
import { t } from "./words";
import "./review-dialog.css";

/** Someone who goes to a turning point and comes back finds the figures still open. */
let showsFigures = false;

interface ReviewDialogProps {
  loaded: LoadedReplay;
  review: Loaded<Review | undefined>;
  onShow(moment: Moment): void;
  onClose(): void;
}

export function ReviewDialog({ loaded, review, onShow, onClose }: ReviewDialogProps): JSX.Element {
  return (
    <Dialog title={t("review.title")} class="review" onClose={onClose}>
      {review.value ? (
        <Findings loaded={loaded} review={review.value} onShow={onShow} />
      ) : (
        <p class="review-waiting" role="status">
          <Avatar of={{ bot: "expert" }} />
          {review.error ?? t("review.thinking")}
        </p>
      )}
    </Dialog>
  );
}

function Findings(
  props: Pick<ReviewDialogProps, "loaded" | "onShow"> & { review: Review },
): JSX.Element {
  const { loaded, review, onShow } = props;
  const { exact, turning_points: turningPoints, lessons = [], throws = [] } = review;
  const card = (moment: Moment, number?: number): JSX.Element => (
    <MomentCard
      key={`${moment.start} ${moment.seat}`}
      {...{ moment, number, seats: loaded.seats, isExact: exact }}
      onShow={() => onShow(moment)}
    />
  );
  return (
    <>
      <BestMoments {...props} />
      <details
        class="review-figures"
        open={showsFigures}
        onToggle={({ currentTarget }) => {
          showsFigures = currentTarget.open;
        }}
      >
        <summary>{t("review.figures")}</summary>
        <Heading text={t("review.chart")} isExact={exact} />
        <ChanceChart loaded={loaded} review={review} />
        <p class="quiet">
          {say(review.method)} {review.close_from ? t("review.long") : ""}
        </p>
        <Heading text={t("review.turning_points")} />
        {turningPoints.length === 0 && <p>{t("review.nothing")}</p>}
        <ol class="plain-list moments">
          {turningPoints.map((moment, place) => card(moment, place + 1))}
        </ol>
        {throws.length > 0 && (
          <>
            <Heading text={t("throws")} isExact />
            <ThrowBars throws={throws} seats={loaded.seats} />
            <p class="quiet">{t("throws.method")}</p>
          </>
        )}
        {lessons.length > 0 && (
          <>
            <Heading text={t("review.advice")} />
            <ul class="plain-list moments">{lessons.map((moment) => card(moment))}</ul>
          </>
        )}
      </details>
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
