import type { JSX } from "preact";
import { Avatar } from "./Avatar";
import type { Table } from "./game";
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
  return (
    <p class={`prompt ${table.offers.length > 0 ? "yours" : ""}`} role="status">
      {player && <Avatar of={player} seat={seat} />}
      <span>{text}</span>
    </p>
  );
}
