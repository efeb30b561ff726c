import gameWords from "../../../../src/spacetable/games/between_us/messages/en.json";
import type { BetweenUsMessages } from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { addCatalogue } from "../../client/wording";
import { catalogue } from "../../kit/words";
import en from "./en.json";

addCatalogue("games.between_us", gameWords);

export const t = catalogue(en);
export const paramsOf = paramsReader<BetweenUsMessages>();
