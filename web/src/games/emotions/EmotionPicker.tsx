import type { JSX } from "preact";
import type { EmotionFace } from "../../client/generated/wire";
import { Icon } from "../../kit/Icon";
import type { Pictured } from "./card-words";
import { NamedFace } from "./Picture";
import "../../kit/choice.css";
import "./emotion-picker.css";

interface EmotionPickerProps {
  legend: string;
  faces: EmotionFace[];
  child?: Pictured;
  /** In the order in which they were chosen. */
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function EmotionPicker({
  legend,
  faces,
  child,
  chosen,
  onChange,
}: EmotionPickerProps): JSX.Element {
  const toggle = (name: string): void =>
    onChange(chosen.includes(name) ? chosen.filter((one) => one !== name) : [...chosen, name]);
  return (
    <fieldset class="choice face-grid">
      <legend>{legend}</legend>
      {faces.map((face) => (
        <label key={face.name}>
          <input
            type="checkbox"
            checked={chosen.includes(face.name)}
            onChange={() => toggle(face.name)}
          />
          <NamedFace {...face} child={child} />
          {chosen.includes(face.name) && <Icon name="check" />}
        </label>
      ))}
    </fieldset>
  );
}
