import type { JSX } from "preact";
import { playButton } from "./focus";
import { isDoubleTap } from "./gestures";
import { Icon } from "./Icon";
import { t } from "./words";

/** Keeps its place in the layout while there is nothing to take back. */
export function Undo({ possible, onTap }: { possible: boolean; onTap(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="button round plain undo"
      style={{ visibility: possible ? "visible" : "hidden" }}
      aria-label={t("undo")}
      title={t("undo")}
      onClick={() => isDoubleTap() || onTap()}
      {...playButton(possible ? 0 : null)}
    >
      <Icon name="undo" />
    </button>
  );
}
