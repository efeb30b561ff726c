import type { ComponentType } from "preact";
import { withAssets } from "../kit/assets";
import type { GameModule } from "./shared/game";

interface Entry {
  cover(): Promise<{ default: ComponentType<{ game: string }> }>;
  // biome-ignore lint/suspicious/noExplicitAny: the server sends each game only its own view
  load(): Promise<{ default: GameModule<any> }>;
}

/** Each game's code is fetched when it is first opened. */
const GAMES: Record<string, Entry> = {
  sos: { cover: () => import("./sos/art/cover"), load: () => import("./sos") },
  "space-race": {
    cover: () => import("./dice/art/space-race-cover"),
    load: () => import("./dice/space-race"),
  },
  "star-count": {
    cover: () => import("./dice/art/star-count-cover"),
    load: () => import("./dice/star-count"),
  },
  "rocket-roll": {
    cover: () => import("./dice/art/rocket-roll-cover"),
    load: () => import("./dice/rocket-roll"),
  },
  "flip-out": {
    cover: () => import("./dice/art/flip-out-cover"),
    load: () => import("./dice/flip-out"),
  },
  mars: { cover: () => import("./mars/art/cover"), load: () => import("./mars") },
  emotions: { cover: () => import("./emotions/art/cover"), load: () => import("./emotions") },
  "between-us": {
    cover: () => import("./between-us/art/cover"),
    load: () => import("./between-us"),
  },
};

/** A game that has been installed on the host gets the plain screen. */
export function entryFor(game: string): Entry {
  return (
    (Object.hasOwn(GAMES, game) && GAMES[game]) || {
      cover: () => import("./plain/cover"),
      load: async () => (await import("./plain")).plainModule(game),
    }
  );
}

export function loadGame(game: string): ReturnType<Entry["load"]> {
  return withAssets(entryFor(game).load());
}
