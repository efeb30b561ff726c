import type { JSX } from "preact";
import { Icon } from "./Icon";
import "./button.css";
import "./file-button.css";

interface FileButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  tone?: "sun" | "plain";
  onFiles(files: [File, ...File[]]): void;
}

/** A button that opens the file picker. */
export function FileButton({ label, tone, onFiles, ...rest }: FileButtonProps): JSX.Element {
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [first, ...others] = input.files ?? [];
    if (first) onFiles([first, ...others]);
    // The same file may be chosen again once it has been put right.
    input.value = "";
  }
  return (
    <label class={`button file-button ${tone ?? "plain"}`}>
      <Icon name="upload" />
      {label}
      <input type="file" onChange={take} {...rest} />
    </label>
  );
}
