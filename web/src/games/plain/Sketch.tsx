import type { JSX } from "preact";
import type { Table } from "../../client/table";
import { t } from "./words";

/** What `seat` may see, which is what anybody may unless the host has sent it more. */
export function sketchOf({ sketches = [] }: Table<unknown>, seat?: number): string {
  return (sketches.find((one) => one.seat === seat) ?? sketches[0])?.text ?? "";
}

/** Its letters are as large as fits. One that is too large even in small letters scrolls. */
export function Sketch({ text }: { text: string }): JSX.Element {
  const lines = text.split("\n");
  const columns = lines.reduce((most, line) => Math.max(most, [...line].length), 1);
  return (
    <section class="plain-sketch" dir="ltr" aria-label={t("sketch")} tabindex={0}>
      <pre
        class={lines.length === 1 ? "wraps" : undefined}
        style={{ "--columns": columns, "--rows": lines.length }}
      >
        {text}
      </pre>
    </section>
  );
}
