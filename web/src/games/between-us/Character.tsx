import crown from "prop:crown";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Traveller } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Art } from "../../kit/Art";
import { Avatar } from "../../kit/Avatar";
import { Prop } from "../../kit/Icon";
import { GloopHome, ShwuuuHome } from "./art/homes";
import { Gloop, type Mood, Shwuuu } from "./art/travellers";
import type { Side } from "./sides";
import "./character.css";

export type Seats = Table<unknown>["seats"];

interface CharacterProps {
  of: Pick<Traveller, "side"> & Partial<Pick<Traveller, "place">>;
  mood?: Mood;
}

// The board is rendered at every hop, so these drawings are kept.

export function Character({ of: { side, place = 0 }, mood }: CharacterProps): JSX.Element {
  const Drawn = side === "shwuuu" ? Shwuuu : Gloop;
  return useMemo(
    () => (
      <Art class="character">
        <Drawn second={place > 1} mood={mood} />
      </Art>
    ),
    [side, place, mood],
  );
}

/** A player's face, which marks what is hers. */
export function Face(props: { seats: Seats; seat: number; isCrowned?: boolean }): JSX.Element {
  const { seats, seat, isCrowned } = props;
  const { avatar, bot } = seats[seat] ?? {};
  return useMemo(
    () => (
      <span class="between-face">
        <Avatar of={{ avatar, bot }} seat={seat} />
        {isCrowned && <Prop src={crown} />}
      </span>
    ),
    [avatar, bot, seat, isCrowned],
  );
}

export const HOMES = { shwuuu: <ShwuuuHome />, gloop: <GloopHome /> };

/** A side's goal, with the faces of its `owners` in the windows. */
export function Home(props: { side: Side; seats?: Seats; owners?: number[] }): JSX.Element {
  const { side, seats = [], owners = [] } = props;
  return (
    <span class="between-home">
      <Art>{HOMES[side]}</Art>
      <span class="between-owners">
        {owners.map((seat) => (
          <Face key={seat} seats={seats} seat={seat} />
        ))}
      </span>
    </span>
  );
}
