import hand from "prop:backhand-index-pointing-down";
import phone from "prop:mobile-phone";
import robot from "prop:robot";
import type { JSX } from "preact";
import type { ShelfGame } from "../../client/generated/wire";
import { botAt, isOwnBot, levelOfBot } from "../../client/players/levels";
import { reachesOtherDevices } from "../../client/site";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { Choice, type Option } from "../../kit/Choice";
import { Icon, Prop } from "../../kit/Icon";
import { LevelStepper } from "../shared/LevelStepper";
import { NameField } from "../shared/NameField";
import { animalName, botName, botStrength, t as common, playerName } from "../shared/words";
import {
  type Draft,
  type Kind,
  nextAvatar,
  nextLevel,
  nextRival,
  playerOf,
  robotsOf,
} from "./drafts";
import { t } from "./words";

const kinds = (): Option<Kind>[] => [
  { value: "here", label: t("setup.here"), picture: <Prop src={hand} /> },
  { value: "phone", label: t("setup.phone"), picture: <Prop src={phone} /> },
  { value: "robot", label: t("setup.robot"), picture: <Prop src={robot} /> },
];

interface SeatDraftProps {
  draft: Draft;
  drafts: Draft[];
  seat: number;
  game: ShelfGame;
  onChange(draft: Draft): void;
  onRemove?: () => void;
}

export function SeatDraft(props: SeatDraftProps): JSX.Element {
  const { draft, seat, game, onChange, onRemove } = props;
  const number = seat + 1;
  const isOffered = { here: true, phone: reachesOtherDevices, robot: robotsOf(game).length > 0 };
  const offered = kinds().filter(({ value }) => isOffered[value]);
  const level = draft.kind === "robot" ? levelOfBot(draft.level) : null;
  return (
    <li class="draft" data-seat={seat}>
      <Face {...props} />
      <div class="draft-name">
        <Name {...props} />
        {onRemove && (
          <IconButton icon="close" label={t("setup.remove", { number })} onClick={onRemove} />
        )}
      </div>
      {offered.length > 1 && (
        <Choice
          legend={common("setup.who", { number })}
          options={offered}
          value={draft.kind}
          onChange={(kind) => onChange({ ...draft, kind })}
        />
      )}
      {draft.kind === "robot" && <OwnRobots {...props} />}
      {level !== null && (
        <LevelStepper
          of={t("setup.seat", { number })}
          level={level}
          onChange={(to) => onChange({ ...draft, level: botAt(to) })}
        />
      )}
    </li>
  );
}

/** Home-made robots are one tap away, beside the built-in one. */
function OwnRobots({ draft, seat, game, onChange }: SeatDraftProps): JSX.Element | null {
  if (!game.own_bots?.length) return null;
  const builtIn = isOwnBot(draft.level, game) ? nextRival(game) : draft.level;
  return (
    <Choice
      class="own-robots"
      legend={t("setup.which_robot", { number: seat + 1 })}
      options={[builtIn, ...game.own_bots].map((bot) => ({
        value: bot,
        label: botName(bot),
        picture: <Avatar of={{ bot }} />,
      }))}
      value={draft.level}
      onChange={(level) => onChange({ ...draft, level })}
    />
  );
}

function Face({ draft, drafts, seat, game, onChange }: SeatDraftProps): JSX.Element {
  if (draft.kind === "phone") {
    return (
      <span class="draft-face">
        <Avatar of={{}} seat={seat} />
      </span>
    );
  }
  const isRobot = draft.kind === "robot";
  const label = isRobot
    ? t("setup.next_robot", {
        name: botName(draft.level, game),
        strength: botStrength(draft.level, game),
      })
    : t("setup.next_avatar", { name: animalName(draft.avatar) });
  const next = isRobot
    ? { level: nextLevel(draft.level, game) }
    : { avatar: nextAvatar(draft.avatar, drafts) };
  return (
    <button
      type="button"
      class="draft-face"
      aria-label={label}
      onClick={() => onChange({ ...draft, ...next })}
    >
      <Avatar of={isRobot ? { bot: draft.level } : { avatar: draft.avatar }} seat={seat} />
      <span class="draft-swap">
        <Icon name="again" />
      </span>
    </button>
  );
}

function Name({ draft, seat, game, onChange }: SeatDraftProps): JSX.Element {
  if (draft.kind === "phone") return <p class="quiet">{t("setup.joins_later")}</p>;
  if (draft.kind === "robot") {
    return (
      <p>
        {botName(draft.level, game)}{" "}
        <span class="draft-strength">{botStrength(draft.level, game)}</span>
      </p>
    );
  }
  const player = game.supervised ? undefined : playerOf(draft, game);
  if (player) return <bdi>{playerName(player)}</bdi>;
  return (
    <NameField
      label={t("setup.name", { number: seat + 1 })}
      avatar={draft.avatar}
      name={draft.name}
      onChange={(name) => onChange({ ...draft, name })}
    />
  );
}
