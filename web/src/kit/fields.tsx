import type { JSX } from "preact";
import "./fields.css";

interface TextFieldProps {
  label: string;
  value: string;
  longest?: number;
  isLong?: boolean;
  /** Of what is typed, for the spelling check and screen readers. */
  language?: string;
  onChange(value: string): void;
}

export function TextField({
  label,
  value,
  longest,
  isLong,
  language,
  onChange,
}: TextFieldProps): JSX.Element {
  const shared = {
    lang: language,
    value,
    maxLength: longest,
    // An empty field has no direction of its own, and follows the page.
    dir: value ? ("auto" as const) : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
    <label class="field">
      {label}
      {isLong ? <textarea rows={2} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([one, name]) => (
          <option key={one} value={one}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}
