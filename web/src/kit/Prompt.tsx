import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Avatar } from "./Avatar";
import type { Table } from "./game";
import { tipText } from "./lesson";
import { useFittedText } from "./text-size";
import "./prompt.css";

/** A name with more characters than this is cut short, so that the rest of the line is not. */
const LONG_NAME = 12;

interface PromptProps {
  table: Table<unknown>;
  /** Whom it is about. */
  seat: number;
  text: string;
}

/** The one line that says whose turn it is and what to do. */
export function Prompt({ table, seat, text }: PromptProps): JSX.Element {
  const player = table.seats[seat];
  const tip = tipText.value;
  const box = useRef<HTMLParagraphElement>(null);
  useFittedText(box, tip ?? text);
  return (
    <p
      ref={box}
      class={`prompt ${table.offers.length > 0 ? "yours" : ""} ${tip ? "tip" : ""}`}
      role="status"
    >
      {player && <Avatar of={player} seat={seat} />}
      <span>{withNameCutShort(tip ?? text, player?.name ?? "")}</span>
    </p>
  );
}

function withNameCutShort(text: string, name: string): ComponentChildren {
  const at = name.length > LONG_NAME ? text.indexOf(name) : -1;
  if (at === -1) return text;
  return (
    <>
      {text.slice(0, at)}
      <bdi class="prompt-name">{name}</bdi>
      {text.slice(at + name.length)}
    </>
  );
}
