import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { EmotionsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { pageLanguage } from "../../kit/language";
import { useLanguages } from "../../kit/other-languages";
import { isReadAloudWanted } from "../../kit/speech";
import { gameLanguage } from "../../kit/voice/choice";
import { tellIfVoiceIsMissing } from "../../kit/voice/missing";
import { cardLanguage, languagesAt } from "./turn-language";
import { childOnShow } from "./words";

/** Fetches the table's languages, and tells once of each that the device cannot speak. */
export function useTurnLanguage(table: Table<EmotionsView>): void {
  useLanguages(...languagesAt(table));
  const language = cardLanguage(table);
  const child = table.view.card?.child ?? "other";
  useLayoutEffect(() => {
    gameLanguage.value = language;
    childOnShow.value = child;
    return () => {
      gameLanguage.value = undefined;
      childOnShow.value = "other";
    };
  }, [language, child]);

  // Not before a card shows, since a browser's voices take a moment to load.
  const isDue = table.view.card !== null && isReadAloudWanted();
  const [checked] = useState(new Set([pageLanguage]));
  useEffect(() => {
    if (!isDue || checked.has(language)) return;
    checked.add(language);
    tellIfVoiceIsMissing(language);
  }, [language, isDue]);
}
