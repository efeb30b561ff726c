import gameWords from "../../../../src/spacetable/games/emotions/messages/en.json";
import type { EmotionsMessages } from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { addCatalogue } from "../../client/wording";
import { catalogue } from "../../kit/words";
import en from "./en.json";

addCatalogue("games.emotions", gameWords);

export const t = catalogue(en);
export const paramsOf = paramsReader<EmotionsMessages>();
