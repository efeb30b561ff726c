import type { JSX } from "preact";
import { Avatar } from "../../kit/Avatar";
import { Confetti } from "../../kit/Confetti";
import type { EndingProps } from "../shared/game";
import { Landscape } from "./cover";
import { Sketch, sketchOf } from "./Sketch";

/** The winners, or else everybody, on the lid's moon. */
export function Scene({ table }: EndingProps<unknown>): JSX.Element {
  const winners = table.outcome?.winners ?? [];
  const shown = winners.length > 0 ? winners : [...table.seats.keys()];
  return (
    <div class="plain-scene">
      <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMax slice">
        <Landscape game={table.game} />
      </svg>
      <div class="plain-crew" style={{ "--count": shown.length }}>
        {shown.map((seat) => (
          <Avatar key={seat} of={table.seats[seat] ?? {}} seat={seat} />
        ))}
      </div>
      {winners.length > 0 && <Confetti />}
    </div>
  );
}

export function Details({ table }: EndingProps<unknown>): JSX.Element {
  const [seat, ...others] = table.you.seats;
  return <Sketch text={sketchOf(table, others.length === 0 ? seat : undefined)} />;
}
