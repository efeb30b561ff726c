import die from "prop:game-die";
import lightning from "prop:high-voltage";
import thinking from "prop:thought-balloon";
import type { JSX } from "preact";
import type { Better, Moment, Player } from "../../client/generated/wire";
import { say, sayAll } from "../../client/wording";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { Icon, Prop } from "../../kit/Icon";
import { percent, t } from "./words";
import "./moment-card.css";

const PICTURES = { luck: die, choice: thinking, speed: lightning };

interface MomentCardProps {
  moment: Moment;
  seats: Player[];
  /** A turning point has one, and advice has none. */
  number?: number;
  isExact: boolean;
  onShow(): void;
}

export function MomentCard({
  moment,
  seats,
  number,
  isExact,
  onShow,
}: MomentCardProps): JSX.Element {
  const { seat, cause, better } = moment;
  const name = seats[seat]?.name ?? "";
  const [before, after] = [percent(moment.before), percent(moment.after)];
  const way = moment.after > moment.before ? "up" : "down";
  const told = moment.events.filter(({ key }) => key !== "turn");
  return (
    <li class="moment" data-seat={seat} data-cause={cause}>
      <header>
        <span class="moment-picture">
          <Prop src={PICTURES[cause]} />
          {number && <b class="moment-number">{number}</b>}
        </span>
        <h4>{t(`cause.${cause}.${way}`, { name })}</h4>
        <IconButton
          icon="eye"
          lit
          label={number ? t("review.show_number", { number }) : t("review.show_advice", { name })}
          onClick={onShow}
        />
      </header>
      {before !== after && (
        <p
          class={`moment-swing ${way}`}
          dir="ltr"
          role="img"
          aria-label={t("swing", { name, before, after })}
        >
          <Avatar of={seats[seat] ?? {}} seat={seat} />
          {before}%
          <Icon name="arrow" />
          {after}%
          <span class="moment-meter" style={{ "--before": `${before}%`, "--after": `${after}%` }} />
        </p>
      )}
      {told.length > 0 && <p>{sayAll(told)}</p>}
      {better && <BetterMove better={better} isExact={isExact} />}
      {!better && cause === "choice" && way === "down" && <p class="quiet">{t("better.none")}</p>}
    </li>
  );
}

function BetterMove({ better, isExact }: { better: Better; isExact: boolean }): JSX.Element {
  const { hint, chance, throws_saved: throws, later = [] } = better;
  // A hint in an exact game gives the chance itself.
  const isSaid = hint.reasons.some(({ key }) => key.endsWith("chance"));
  const sentences = [
    sayAll(hint.reasons),
    later.length > 0 && t("better.then", { moves: later.map(say).join(". ") }),
    typeof chance === "number" &&
      !isSaid &&
      t(isExact ? "better.chance" : "better.rough_chance", { percent: percent(chance) }),
    throws && t("better.throws", { throws }),
  ];
  return (
    <p class="moment-better">
      <Icon name="bulb" />
      <span>
        {/* A throw's label names the dice by place, which would be read as their numbers. */}
        <b>{throws ? t("better") : t("better.move", { move: say(hint.offer) })}</b>{" "}
        {sentences.filter(Boolean).join(" ")}
      </span>
    </p>
  );
}
