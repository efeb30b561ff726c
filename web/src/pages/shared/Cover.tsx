import type { JSX } from "preact";
import { entryFor } from "../../games/registry";
import { useLoaded } from "../../kit/loading";

/** The picture on a game's lid. */
export function Cover({ game }: { game: string }): JSX.Element {
  const Picture = useLoaded(game, () => entryFor(game).cover()).value?.default;
  return (
    <span class="cover" dir="ltr">
      {Picture && <Picture game={game} />}
    </span>
  );
}
