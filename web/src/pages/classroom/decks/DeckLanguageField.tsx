import type { JSX } from "preact";
import { languageOf, localVoices } from "../../../kit/voice/choice";
import { LanguageField } from "../LanguageField";
import { t } from "../words";

interface DeckLanguageFieldProps {
  value: string;
  /** A deck of built-in cards needs no language. */
  isOptional?: boolean;
  onChange(language: string): void;
}

/** A deck may be in any language that the device can speak. */
export function DeckLanguageField({ isOptional, ...props }: DeckLanguageFieldProps): JSX.Element {
  const spoken = localVoices().flatMap((voice) => languageOf(voice.lang) || []);
  return (
    <LanguageField
      label={t("deck.language")}
      none={isOptional ? t("language.page") : undefined}
      others={spoken.sort()}
      {...props}
    />
  );
}
