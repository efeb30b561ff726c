import type { JSX } from "preact";
import { Select } from "../../kit/fields";
import { LANGUAGES } from "../../kit/language";
import { aboutMissingVoice, languageName } from "../../kit/voice/missing";

interface LanguageFieldProps {
  label: string;
  value: string;
  /** What it means to choose none, where that can be chosen. */
  none?: string;
  /** Besides those that the pages are in. */
  others?: string[];
  onChange(language: string): void;
}

/** It warns before the lesson of a language that this device cannot speak. */
export function LanguageField(props: LanguageFieldProps): JSX.Element {
  const { label, value, none, others = [], onChange } = props;
  const codes = [...new Set([...LANGUAGES, ...others, value])].filter(Boolean);
  const options = codes.map((code): [string, string] => [code, languageName(code)]);
  if (none) options.unshift(["", none]);
  const warning = value && aboutMissingVoice(value);
  return (
    <>
      <Select {...{ label, value, options, onChange }} />
      {warning && <p class="quiet">{warning}</p>}
    </>
  );
}
