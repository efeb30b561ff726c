import type { JSX } from "preact";
import { LONGEST_NAME } from "../../client/players/player";
import type { Animal } from "../../kit/Avatar";
import { animalName } from "./words";

interface NameFieldProps {
  label: string;
  /** Its name stands until another is typed. */
  avatar: Animal;
  name: string;
  onChange(name: string): void;
}

export function NameField({ label, avatar, name, onChange }: NameFieldProps): JSX.Element {
  return (
    <input
      type="text"
      dir={name ? "auto" : undefined}
      aria-label={label}
      placeholder={animalName(avatar)}
      value={name}
      onInput={(event) => onChange(event.currentTarget.value)}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      spellcheck={false}
    />
  );
}
