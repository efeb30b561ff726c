import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import { seatedPlayers } from "../../client/players/results";
import { Avatar } from "../../kit/Avatar";
import { withAssets } from "../../kit/assets";
import { useLoaded } from "../../kit/loading";
import { play } from "../../kit/sound";
import { readAloudIsOn, speak } from "../../kit/speech";
import { playerName } from "../shared/words";
import { t } from "./words";

/** The stickers that were first earned at this table. */
export function Earned({ update }: { update: Update }): JSX.Element | null {
  const earners = seatedPlayers(update)
    .map(({ seat, player }) => ({
      seat,
      player,
      ids: Object.keys(player.stickers).filter((id) => player.stickers[id] === update.code),
    }))
    .filter(({ ids }) => ids.length > 0);
  const lines = earners.map(({ player, ids }) =>
    t("earned", { name: playerName(player), count: ids.length }),
  );
  const stickers = useLoaded(earners.length, async () =>
    earners.length > 0 ? withAssets(import("../passport/Sticker")) : null,
  ).value;
  useEffect(() => {
    if (!stickers) return;
    play("score");
    if (readAloudIsOn.value) speak(lines.join(" "), true);
  }, [stickers]);
  if (!stickers) return null;
  return (
    <>
      {earners.map(({ seat, player, ids }, place) => (
        <section key={seat} class="earned" aria-label={lines[place]}>
          {earners.length > 1 && <Avatar of={player} seat={seat} />}
          {ids.map((id) => (
            <stickers.Sticker key={id} id={id} isEarned />
          ))}
        </section>
      ))}
    </>
  );
}
