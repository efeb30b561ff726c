import type { JSX } from "preact";
import type { EmotionFace } from "../../client/generated/wire";
import { Icon } from "../../kit/Icon";
import { NamedFace } from "./Picture";
import "../../kit/choice.css";
import "./emotion-picker.css";

interface EmotionPickerProps {
  legend: string;
  faces: EmotionFace[];
  /** In the order in which they were chosen. */
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function EmotionPicker({
  legend,
  faces,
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
          <NamedFace {...face} />
          {chosen.includes(face.name) && <Icon name="check" />}
        </label>
      ))}
    </fieldset>
  );
}
