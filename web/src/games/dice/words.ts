import dice from "../../../../src/spacetable/games/dice/messages/en.json";
import flip_out from "../../../../src/spacetable/games/flip_out/messages/en.json";
import rocket_roll from "../../../../src/spacetable/games/rocket_roll/messages/en.json";
import space_race from "../../../../src/spacetable/games/space_race/messages/en.json";
import star_count from "../../../../src/spacetable/games/star_count/messages/en.json";
import type {
  RocketRollMessages,
  SpaceRaceMessages,
  StarCountMessages,
  TableMessages,
} from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { addCatalogue, translateParams } from "../../client/wording";
import { catalogue } from "../../kit/words";
import en from "./en.json";

for (const [name, own] of Object.entries({ flip_out, rocket_roll, space_race, star_count })) {
  addCatalogue(`games.${name}`, dice, own);
}

/** The letters of Space Race's word, which has five in every language. */
export function raceLetters(): string[] {
  return [...space_race.word];
}

translateParams("games.space_race", (params) =>
  "letter" in params && "count" in params
    ? { ...params, letter: raceLetters()[Number(params.count) - 1] }
    : params,
);

export type WordKey = keyof typeof en;

export const t = catalogue(en);
export const paramsOf = paramsReader<
  RocketRollMessages & SpaceRaceMessages & StarCountMessages & TableMessages
>();
