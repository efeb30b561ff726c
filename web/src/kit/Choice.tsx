import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./choice.css";

export interface Option<Value> {
  value: Value;
  label: string;
  picture?: ComponentChildren;
}

interface ChoiceProps<Value> {
  legend: string;
  options: Option<Value>[];
  value: Value;
  onChange(value: Value): void;
  /** Whether the legend is shown, as well as being told to a screen reader. */
  titled?: boolean;
  class?: string;
}

/** One of a few, as picture tiles. They are radio buttons underneath. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend class={props.titled ? undefined : "unseen"}>{props.legend}</legend>
      {props.options.map((option, place) => (
        <label key={place}>
          <input
            type="radio"
            name={name}
            checked={option.value === props.value}
            onChange={() => props.onChange(option.value)}
          />
          {option.picture}
          <span>{option.label}</span>
        </label>
      ))}
    </fieldset>
  );
}
