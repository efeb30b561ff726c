import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sentence } from "../../client/generated/wire";
import { seatOf } from "../../client/params";
import { say } from "../../client/wording";
import { Choice } from "../../kit/Choice";
import { playButton, useFocusKeeper } from "../../kit/focus";
import { Icon } from "../../kit/Icon";
import { Undo } from "../../kit/Undo";
import type { ScreenProps } from "../shared/game";
import { Players } from "../shared/Players";
import { Prompt } from "../shared/Prompt";
import { nameAt } from "../shared/seats";
import { Offers } from "./Offers";
import { promptFor, seatsToPlay } from "./prompt";
import { Sketch, sketchOf } from "./Sketch";
import { t } from "./words";
import "./screen.css";

const LATEST_LINES = 12;

export function Screen(props: ScreenProps<unknown>): JSX.Element {
  const { table, away, story, act, undo } = props;
  const { you, sketches = [] } = table;
  const [chosen, setChosen] = useState<number | null>(null);
  const [looking, setLooking] = useState<number | undefined>(undefined);
  useFocusKeeper();
  const toPlay = seatsToPlay(table);
  const seat = toPlay.find((one) => one === chosen) ?? toPlay[0];
  const name = nameAt(table, seat ?? 0);
  // On a device that is passed round, a seat's secrets wait until its player asks for them.
  const isShared = you.seats.length > 1;
  const hasSecrets = sketches.some((one) => one.seat === seat);
  const isCovered = isShared && hasSecrets && looking !== seat;
  const viewer = isShared ? (isCovered ? undefined : seat) : you.seats[0];
  if (looking !== undefined && looking !== seat) setLooking(undefined);
  return (
    <>
      <Players table={table} away={away} score={() => null} holding={() => null} />
      <div class="plain-board">
        <Sketch text={sketchOf(table, viewer)} />
        {toPlay.length > 1 && (
          <Choice
            legend={t("seat")}
            options={toPlay.map((value) => ({ value, label: nameAt(table, value) }))}
            value={seat ?? null}
            onChange={setChosen}
          />
        )}
        <div class="plain-moves">
          {seat !== undefined && isCovered && (
            <div class="plain-buttons few">
              <button
                type="button"
                class="button sun"
                onClick={() => setLooking(seat)}
                {...playButton(1)}
              >
                <Icon name="eye" />
                {t("cover.show", { name })}
              </button>
            </div>
          )}
          {seat !== undefined && !isCovered && (
            <Offers
              {...{ table, name }}
              offers={table.offers.filter((offer) => offer.seat === seat)}
              onPick={(offer) => act(offer.seat, offer.action)}
            />
          )}
        </div>
      </div>
      {story && <Latest lines={story.slice(-LATEST_LINES)} />}
      <Prompt
        table={table}
        seat={seat ?? table.actors[0] ?? table.outcome?.winners[0] ?? 0}
        text={isCovered ? t("cover.pass", { name }) : promptFor(table, away, seat)}
      />
      {table.undo !== null && (
        <div class="plain-undo">
          <Undo possible onTap={undo} />
        </div>
      )}
    </>
  );
}

/** A screen reader is told each line as it comes, and has the whole story in the menu. */
function Latest({ lines }: { lines: Sentence[] }): JSX.Element {
  return (
    <div class="plain-latest" aria-hidden="true">
      {lines.map((line, place) => (
        <p key={place} data-seat={seatOf(line)}>
          {say(line)}
        </p>
      ))}
    </div>
  );
}
