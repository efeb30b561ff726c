/** The screen of a game that has none of its own. All its words come from the host, as text. */

import type { PlainBox } from "../../client/generated/wire";
import { shelfGames } from "../../client/requests";
import { say } from "../../client/wording";
import type { GameModule, Panel } from "../shared/game";
import Cover from "./cover";
import { Details, Scene } from "./Ending";
import { setUpFor } from "./OptionFields";
import { promptFor } from "./prompt";
import { Screen } from "./Screen";
import { TUNE } from "./tune";
import { t } from "./words";

export async function plainModule(game: string): Promise<{ default: GameModule<unknown> }> {
  const box = (await shelfGames()).find(({ id }) => id === game)?.plain;
  if (!box) throw new Error(`The host has no game "${game}" for the plain screen`);
  return {
    default: {
      Screen,
      setUp: setUpFor(game, box.options),
      takesPacks: box.takes_packs,
      howToPlay: () => panelsOf(game, box),
      tutorial: { tips: () => [] },
      spoken: (table) => promptFor(table, []),
      heard: say,
      sounds: {},
      tune: TUNE,
      ending: {
        Scene,
        Details,
        wordFor: ({ table }, seat) =>
          t(table.outcome?.winners.includes(seat) ? "word.won" : "word.played"),
      },
    },
  };
}

/** One for each paragraph of the game's rules. */
function panelsOf(game: string, { rules }: PlainBox): Panel[] {
  const texts = [...rules.split("\n").filter((text) => text.trim()), t("how.plain")];
  return texts.map((text) => ({ text, picture: () => <Cover game={game} /> }));
}
