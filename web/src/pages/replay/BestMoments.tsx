import star from "prop:glowing-star";
import type { JSX } from "preact";
import type { Moment, Review } from "../../client/generated/wire";
import { sayAll } from "../../client/wording";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { Prop } from "../../kit/Icon";
import { useSpoken } from "../../kit/spoken";
import type { LoadedReplay } from "./loaded-replay";
import { t } from "./words";

interface BestMomentsProps {
  loaded: LoadedReplay;
  review: Review;
  onShow(moment: Moment): void;
}

/** The best thing that each person did, with no figures. */
export function BestMoments({ loaded: { seats }, review, onShow }: BestMomentsProps): JSX.Element {
  const hasPeople = seats.some(({ bot }) => !bot);
  const best = (review.best ?? [])
    .filter(({ seat }) => !hasPeople || !seats[seat]?.bot)
    .map((moment) => {
      const name = seats[moment.seat]?.name ?? "";
      const told = sayAll(moment.events.filter(({ key }) => key !== "turn" && key !== "drew"));
      return { moment, name, title: t(`best.${moment.cause}`, { name }), told };
    });
  const lines = best.map(({ title, told }) => t("best.spoken", { title, told }));
  useSpoken(lines.join(" ") || t("best.none"));
  if (best.length === 0) return <p>{t("best.none")}</p>;
  return (
    <ul class="plain-list moments">
      {best.map(({ moment, name, title, told }) => (
        <li key={moment.seat} class="best-moment" data-seat={moment.seat}>
          <header>
            <Avatar of={seats[moment.seat] ?? {}} seat={moment.seat} />
            <Prop src={star} />
            <h3>{title}</h3>
            <IconButton
              icon="eye"
              lit
              label={t("best.show", { name })}
              onClick={() => onShow(moment)}
            />
          </header>
          <p>{told}</p>
        </li>
      ))}
    </ul>
  );
}
