import type { JSX } from "preact";
import type { MarsView, Sentence } from "../../../client/generated/wire";
import { say, sayAll } from "../../../client/wording";
import type { EndingProps } from "../../shared/game";
import { WithFace } from "../art/Figure";
import { cardText } from "../card-text";
import { Scene, sceneOf } from "../pictures";
import { EventPicture } from "../RecentEvents";
import { paramsOf, t } from "../words";
import { Score } from "./Score";
import "./log.css";

/** None of these can be undone, so each that is in the story did happen. */
const CHAPTERS = ["landed", "resolved", "resolved_by", "found_item", "found_ship"];

/** How it ended, and then the expedition from its start. */
export function Log({ table, story }: EndingProps<MarsView>): JSX.Element {
  const { view, outcome } = table;
  const isLost = outcome?.winners.length === 0;
  return (
    <WithFace of={table.seats[0] ?? {}}>
      {view.is_scored && outcome?.winners.length === 1 && <Score table={table} />}
      <p class="mars-ending-words">
        {sayAll(story.filter(({ key }) => key.startsWith("ending.")))}{" "}
        {isLost && whatWasLacking(view, story)}
      </p>
      <ol class="mars-log" aria-label={t("end.log")} tabindex={0}>
        {story
          .filter(({ key }) => CHAPTERS.includes(key))
          .map((event, place) => (
            <Chapter key={place} event={event} />
          ))}
      </ol>
    </WithFace>
  );
}

function whatWasLacking(view: MarsView, story: Sentence[]): string {
  const artifacts = view.artifacts >= view.artifacts_needed ? "enough" : "too_few";
  if (view.tiles.some((tile) => tile.ship)) return t(`end.ship_on_map.${artifacts}`);
  const wasFound = story.some(({ key }) => key === "found_ship");
  return t(`end.${wasFound ? "ship_lost" : "ship_unfound"}.${artifacts}`);
}

function Chapter({ event }: { event: Sentence }): JSX.Element {
  const [landing, card] = [paramsOf(event, "landed"), paramsOf(event, "resolved", "resolved_by")];
  if (!card) {
    return (
      <li class="aside">
        <EventPicture event={event} />
        {landing ? t("end.start", { name: cardText(landing.name) }) : say(event)}
      </li>
    );
  }
  return (
    <li>
      <Scene of={sceneOf(card.picture)} />
      <span>
        <b>{cardText(card.name)}</b> {say(event)}
      </span>
    </li>
  );
}
