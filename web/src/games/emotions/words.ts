import { signal } from "@preact/signals";
import gameWords from "../../../../src/spacetable/games/emotions/messages/en.json";
import type { EmotionsMessages } from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { addCatalogue, translateParams } from "../../client/wording";
import { catalogue } from "../../kit/words";
import { cardText, feelingWord, feelingWords, type Pictured } from "./card-words";
import en from "./en.json";

/** Any entry of a translation may agree with her, although the English does not. */
export const childOnShow = signal<Pictured>("other");

addCatalogue("games.emotions", gameWords);
translateParams("games.emotions", (params) => {
  // An Emotion card, which alone has a text, is about the alien.
  const usual = "text" in params ? "other" : childOnShow.value;
  const child = (params.child as Pictured | undefined) ?? usual;
  const translated = Object.entries(params).map(([field, value]) => {
    if (typeof value === "string") {
      if (field === "emotion") return [field, feelingWord(value, child)];
      if (field === "why" || field === "text") return [field, cardText(value)];
    }
    const isFeelings = (field === "emotions" || field === "choices") && Array.isArray(value);
    return [field, isFeelings ? feelingWords(value, child) : value];
  });
  return { ...Object.fromEntries(translated), child };
});

const words = catalogue(en);

export const t: typeof words = (key, params) => words(key, { child: childOnShow.value, ...params });
export const paramsOf = paramsReader<EmotionsMessages>();
