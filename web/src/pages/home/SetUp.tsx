import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterTable } from "../../client/enter-table";
import type { ShelfGame } from "../../client/generated/wire";
import { currentPlayer } from "../../client/players/store";
import { openTable } from "../../client/requests";
import { reachesOtherDevices } from "../../client/site";
import { loadGame } from "../../games/registry";
import { PaceChoice } from "../../games/shared/paces";
import { withAssets } from "../../kit/assets";
import { Button, IconButton } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { report, UserFacingError } from "../../kit/errors";
import { base64Of } from "../../kit/files";
import { useLoaded } from "../../kit/loading";
import { useSpoken } from "../../kit/spoken";
import { Cover } from "../shared/Cover";
import type { Parsed } from "../shared/documents";
import { HowToPlay } from "../shared/HowToPlay";
import { Launch } from "../shared/Launch";
import { botSaying, t as common } from "../shared/words";
import { loadTablePage } from "../table/load";
import { CloseRace } from "./CloseRace";
import {
  type Draft,
  firstDrafts,
  nameOf,
  newDraft,
  playerIds,
  playerOf,
  requestFor,
  withPlayersName,
} from "./drafts";
import { addFirstPlayer, learnerAmong, startFirstGame } from "./first-game";
import { lastSeats, rememberSeats } from "./last-seats";
import { gameOptions, lastChosen, Options, rememberChosen } from "./Options";
import { SeatDraft } from "./SeatDraft";
import { t } from "./words";
import "./set-up.css";

export function SetUp({ game, onClose }: { game: ShelfGame; onClose(): void }): JSX.Element {
  const [drafts, setDrafts] = useState(() => firstDrafts(game, lastSeats()));
  const [chosen, setChosen] = useState(lastChosen);
  const [isStarting, setStarting] = useState(false);
  const [showsHow, setShowsHow] = useState(false);
  const module = useLoaded(game.id, () => loadGame(game.id)).value?.default;
  useLoaded("table", loadTablePage);

  const player = drafts[0] && playerOf(drafts[0], game);
  const robot = drafts.find(({ kind }) => kind === "robot");
  const names = drafts.filter(({ kind }) => kind === "here").map(({ name }) => name);
  const saying = botSaying(robot?.level ?? null, "hello");
  const goal = game.plain ? "" : t(`goal.${game.id as "sos"}`);
  useSpoken(t("spoken.setup", { title: game.title, goal, saying }));

  async function open(opening: () => Promise<void>): Promise<void> {
    setStarting(true);
    rememberChosen(chosen);
    addFirstPlayer(game, drafts);
    try {
      await opening();
      rememberSeats(game, drafts);
    } catch (error) {
      const elsewhere = chosen.pack && (await whereElse(chosen.pack, game));
      report(elsewhere ? new UserFacingError(elsewhere) : error);
      setStarting(false);
    }
  }

  async function start(): Promise<void> {
    const learner = learnerAmong(game, drafts);
    if (learner && !chosen.pack) return startFirstGame(game, learner);
    // A quick tap may come before the game's code, which says how its tables are opened.
    const loaded = (await loadGame(game.id)).default;
    const create = loaded.setUp?.create ?? openTable;
    const created = await create({
      game: game.id,
      seats: drafts.map((draft) => requestFor(withPlayersName(draft, game))),
      options: gameOptions(loaded, chosen, player),
      settings: { bot_pause_ms: chosen.pauseMs },
      hints: chosen.hints,
      content_file: chosen.pack && (await base64Of(chosen.pack)),
    });
    enterTable(created, { players: playerIds(drafts, game) });
  }

  const learn = () => isStarting || open(() => startFirstGame(game, currentPlayer.value));
  const replace = (old: Draft, ...others: Draft[]): void =>
    setDrafts(drafts.flatMap((draft) => (draft === old ? others : draft)));
  const footer = (
    <>
      {isStarting && <Launch />}
      <IconButton icon="help" label={common("how")} onClick={() => setShowsHow(true)} />
      {!game.plain && <IconButton icon="hand" label={t("setup.learn")} onClick={learn} />}
      <Button
        icon="play"
        tone="sun"
        big
        autofocus
        disabled={isStarting}
        onClick={() => open(start)}
      >
        {common("setup.play")}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={game.title} class="set-up" onClose={onClose} footer={footer}>
        {game.box.min_players === 1 && !game.plain && <Cover game={game.id} />}
        <ol class="plain-list drafts">
          {drafts.map((draft, seat) => (
            <SeatDraft
              key={draft.key}
              {...{ draft, drafts, seat, game }}
              onChange={(changed) => replace(draft, changed)}
              onRemove={drafts.length > game.box.min_players ? () => replace(draft) : undefined}
            />
          ))}
        </ol>
        {saying && <q class="set-up-note">{saying}</q>}
        {game.real_time && <CloseRace game={game} drafts={drafts} onChange={setDrafts} />}
        {drafts.length < game.box.max_players && (
          <div class="buttons">
            <Button icon="plus" onClick={() => setDrafts([...drafts, newDraft(game, drafts)])}>
              {t("setup.add")}
            </Button>
          </div>
        )}
        {!reachesOtherDevices && game.box.max_players > 1 && (
          <p class="quiet set-up-note">{t("setup.one_device")}</p>
        )}
        {module?.setUp && <module.setUp.Fields players={drafts.length} names={names} />}
        <Options
          module={module}
          player={player}
          chosen={chosen}
          hasRobots={drafts.some(({ kind }) => kind === "robot")}
          hasHints={game.coached}
          onChange={setChosen}
        >
          {game.real_time &&
            drafts.map((draft, seat) => (
              <PaceChoice
                key={draft.key}
                name={nameOf(withPlayersName(draft, game), seat)}
                value={draft.handicap}
                onChange={(handicap) => replace(draft, { ...draft, handicap })}
              />
            ))}
        </Options>
      </Dialog>
      {showsHow && module && <HowToPlay game={module} onClose={() => setShowsHow(false)} />}
    </>
  );
}

/** Where a file opens, if it is a record or another game's pack. */
async function whereElse(file: File, { id }: ShelfGame): Promise<string | null> {
  const documents = await withAssets(import("../shared/documents")).catch(() => null);
  const isOwnPack = ({ kind, game = id }: Parsed): boolean => kind !== "record" && game === id;
  return documents?.whereItOpens(file, isOwnPack) ?? null;
}
