import type { JSX } from "preact";
import type { MarsView, Sentence } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say, sayAll } from "../../client/wording";
import type { EndingProps } from "../shared/game";
import { LiftOff, OutOfAir } from "./art/scenes";
import { ItemPicture, Scene, sceneOf } from "./pictures";
import { EventPicture } from "./RecentEvents";
import { paramsOf, t } from "./words";
import "./ending.css";

/** None of these can be undone, so each that is in the story did happen. */
const CHAPTERS = ["landed", "resolved", "resolved_by", "found_item", "found_ship"];

export function endingTitle({ outcome }: Table<MarsView>): string {
  const reason = outcome?.reason;
  const isKnown = reason === "reached_ship" || reason === "out_of_air" || reason === "out_of_time";
  return t(isKnown ? `end.${reason}` : "end.ended");
}

/** How it ended, and then the expedition from its start. */
export function Ending({ table, story }: EndingProps<MarsView>): JSX.Element {
  const { view, outcome } = table;
  const isLost = outcome?.winners.length === 0;
  const artifacts = isLost ? [] : view.items.filter((item) => item.artifact);
  return (
    <>
      <div class="mars-ending-scene">
        <Scene of={isLost ? OutOfAir : LiftOff} />
        <span>
          {artifacts.map((item) => (
            <ItemPicture key={item.id} picture={item.picture} />
          ))}
        </span>
      </div>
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
    </>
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
        {landing ? t("end.start", { name: landing.name }) : say(event)}
      </li>
    );
  }
  return (
    <li>
      <Scene of={sceneOf(card.picture)} />
      <span>
        <b>{card.name}</b> {say(event)}
      </span>
    </li>
  );
}
