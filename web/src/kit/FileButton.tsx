import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";
import "./button.css";
import "./file-button.css";

interface FileButtonProps {
  accept: string;
  tone?: "sun" | "plain";
  onChoose(file: File): Promise<void>;
  children: ComponentChildren;
}

/** A button that opens the file picker. The same file can be chosen twice running. */
export function FileButton({ accept, tone, onChoose, children }: FileButtonProps): JSX.Element {
  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onChoose(file);
    input.value = "";
  }
  return (
    <label class={`button file-button ${tone ?? "plain"}`}>
      <Icon name="upload" />
      {children}
      <input type="file" accept={accept} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
