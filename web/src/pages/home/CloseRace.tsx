import type { JSX } from "preact";
import type { ShelfGame } from "../../client/generated/wire";
import { pacesBehind } from "../../client/players/levels";
import { handicapBehind, PaceBadge } from "../../games/shared/paces";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { type Draft, playerOf } from "./drafts";
import { t } from "./words";

interface CloseRaceProps {
  game: ShelfGame;
  drafts: Draft[];
  onChange(drafts: Draft[]): void;
}

/** Offers handicaps to people whose results are far apart. */
export function CloseRace({ game, drafts, onChange }: CloseRaceProps): JSX.Element | null {
  const racers = drafts.flatMap((draft) => playerOf(draft, game) ?? []);
  const behind = racers.length > 1 ? pacesBehind(game.id, racers) : [];
  if (!behind.some(Boolean)) return null;
  const offered = drafts.map((draft) => {
    const paces = behind[racers.findIndex(({ id }) => id === playerOf(draft, game)?.id)];
    return paces === undefined ? draft : { ...draft, handicap: handicapBehind(paces) };
  });
  const isTaken = JSON.stringify(offered) === JSON.stringify(drafts);
  const without = drafts.map((draft) => ({ ...draft, handicap: {} }));
  return (
    <div class="buttons close-race">
      <Button
        icon={isTaken ? "check" : undefined}
        onClick={() => onChange(isTaken ? without : offered)}
      >
        {t("setup.close_race")}
        {offered.map(
          (draft, seat) =>
            playerOf(draft, game) && (
              <span key={draft.key} class="buttons">
                <Avatar of={draft} seat={seat} />
                <PaceBadge handicap={draft.handicap} />
              </span>
            ),
        )}
      </Button>
    </div>
  );
}
