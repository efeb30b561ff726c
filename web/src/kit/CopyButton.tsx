import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { topDialog } from "./covered";
import { t } from "./words";

export function CopyButton({ text, tone }: { text: string; tone?: "sun" }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  return (
    <Button tone={tone} icon={isCopied ? "check" : undefined} onClick={() => setCopied(copy(text))}>
      <span aria-live="polite">{t(isCopied ? "share.copied" : "share.copy")}</span>
    </Button>
  );
}

/** `navigator.clipboard` is missing over plain HTTP, which is how a home network serves. */
function copy(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: true });
  // Nothing outside an open dialog can be selected.
  (topDialog() ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return isCopied;
}
