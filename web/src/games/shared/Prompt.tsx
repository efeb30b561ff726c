import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Table } from "../../client/table";
import { Avatar } from "../../kit/Avatar";
import { markedAs } from "../../kit/other-languages";
import { ShortNames } from "../../kit/ShortNames";
import { useFittedText } from "../../kit/text-size";
import type { Member } from "./teams";
import { tipText } from "./tutorial";
import "./prompt.css";

interface PromptProps {
  table: Table<unknown>;
  /** Whom it is about. */
  seat: number;
  /** Those of its team who are meant. */
  members?: Member[];
  text: string;
  /** Of `text`, if it may not be the page's. */
  language?: string;
}

/** The one line that says whose turn it is and what to do. */
export function Prompt({ table, seat, members = [], text, language }: PromptProps): JSX.Element {
  const player = members[0] ?? table.seats[seat];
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
      <span {...(language && !tip && markedAs(language))}>
        <ShortNames text={tip ?? text} of={[...table.seats, ...members]} />
      </span>
    </p>
  );
}
