import type { JSX } from "preact";
import { Prop } from "../../kit/Icon";
import { PICTURES, type StickerId } from "./pictures";
import { t } from "./words";
import "./sticker.css";

/** One that a later version has given has no picture here. */
export function Sticker({ id, isEarned }: { id: string; isEarned: boolean }): JSX.Element | null {
  if (!Object.hasOwn(PICTURES, id)) return null;
  return (
    <span class={`sticker ${isEarned ? "earned-sticker" : ""}`} data-page={id.split(".")[0]}>
      <span class="sticker-disc">
        <Prop src={PICTURES[id as StickerId]} />
      </span>
      {t(id as StickerId)}
    </span>
  );
}
