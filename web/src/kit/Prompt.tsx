import type { JSX } from "preact";
import { Avatar } from "./Avatar";
import type { Table } from "./game";
import { tipText } from "./lesson";
import "./prompt.css";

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
  return (
    <p class={`prompt ${table.offers.length > 0 ? "yours" : ""} ${tip ? "tip" : ""}`} role="status">
      {player && <Avatar of={player} seat={seat} />}
      <span>{tip ?? text}</span>
    </p>
  );
}
