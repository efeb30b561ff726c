import { call } from "../../client/connection";
import type * as wire from "../../client/generated/wire";
import { isNumbered, showSeats, splitNumber, translated } from "../../client/host-english";
import { ANIMALS } from "../../client/players/player";
import { recordFile, shelfGames } from "../../client/requests";
import { loadGame } from "../../games/registry";
import type { GameModule } from "../../games/shared/game";
import { animalName, botName } from "../shared/words";

/** A record that the server has checked, with all that it takes to show it. */
export interface LoadedReplay {
  record: Blob;
  /** What the record is saved as. */
  fileName: string;
  replay: wire.Replay;
  /** The whole view, for each frame. */
  views: object[];
  seats: wire.Player[];
  game: wire.ShelfGame;
  module: GameModule<unknown>;
}

export async function loadTableReplay(code: string, signal: AbortSignal): Promise<LoadedReplay> {
  const [table, record] = await Promise.all([
    call("GET /api/tables/{code}", { code }),
    recordFile(code),
  ]);
  return loadReplay(record, `${table.game}-${code}.json`, signal, table.seats);
}

export async function loadReplay(
  record: Blob,
  fileName: string,
  signal: AbortSignal,
  seats?: wire.Player[],
): Promise<LoadedReplay> {
  const replay = await call("POST /api/records/replay", { body: record }, { signal });
  const [games, code] = await Promise.all([shelfGames(), loadGame(replay.game)]);
  const game = games.find(({ id }) => id === replay.game);
  if (!game) throw new Error(`The server has no game "${replay.game}"`);
  const views: object[] = [];
  for (const { changes } of replay.frames) views.push({ ...views.at(-1), ...changes });
  return {
    record,
    fileName,
    replay,
    views,
    game,
    module: code.default,
    seats: showSeats(seats ?? seatsFromNames(replay, game)),
  };
}

/** The first frame in which `step` moves have been played. */
export function frameAt({ replay: { frames } }: LoadedReplay, step: number): number {
  const index = frames.findIndex((frame) => frame.step >= step);
  return index < 0 ? frames.length - 1 : index;
}

/** The last frame in which no more than `step` moves have been played. */
export function frameBefore(loaded: LoadedReplay, step: number): number {
  return Math.max(0, loaded.replay.frames.filter((frame) => frame.step <= step).length - 1);
}

/** A frame as a table would send it: to a spectator, or to the seat that is shown a `hint`. */
export function tableAt(
  loaded: LoadedReplay,
  index: number,
  isNews: boolean,
  hint?: wire.Hint,
): wire.Update {
  const { game, options, frames, outcome } = loaded.replay;
  const isOver = index === frames.length - 1 && outcome !== null;
  return {
    type: "update",
    code: "",
    game,
    options,
    settings: {},
    seq: index + 1,
    status: isOver ? "over" : "playing",
    seats: loaded.seats,
    you: { seats: hint ? [hint.offer.seat] : [], roles: [] },
    roles: [],
    actors: frames[index]?.actors ?? [],
    view: loaded.views[index],
    sketches: frames[index]?.sketches,
    offers: hint ? [hint.offer] : [],
    undo: null,
    hints: null,
    outcome: isOver ? outcome : null,
    rematch: null,
    events: (isNews && frames[index]?.events) || [],
  };
}

/** A record has only names. Those that an avatar or a robot brought get its face back. */
function seatsFromNames({ names }: wire.Replay, game: wire.ShelfGame): wire.Player[] {
  const own = names.map((name) => translated(splitNumber(name)[0]));
  const spare = ANIMALS.filter((animal) => !own.includes(animalName(animal)));
  return names.map((name, seat) => {
    const bot = game.bots.find((level) => botName(level, game) === own[seat]) ?? null;
    const animal = ANIMALS.find((one) => animalName(one) === own[seat]);
    const unnamed = Boolean(bot ?? animal) || isNumbered(name);
    const avatar = bot ? null : (animal ?? spare[seat] ?? null);
    return { name, bot, avatar, open: false, handicap: {}, unnamed };
  });
}
