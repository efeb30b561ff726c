import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Animal } from "../../../kit/Avatar";
import { Astronaut } from "../../../kit/art/avatars";
import { Robot } from "../../../kit/art/robots";
import { Explorer } from "./scenes/explorer";
import { Face } from "./scenes/face";
import { Scene } from "./scenes/pen";
import type { POSES } from "./scenes/poses";

export type PoseName = keyof typeof POSES;

export interface Player {
  avatar?: Animal | null;
  bot?: string | null;
}

/** The player's own head in a helmet, in a 100 by 100 box. */
export function Head({ of: { avatar, bot } }: { of: Player }): JSX.Element | null {
  if (avatar) return <Astronaut animal={avatar} />;
  return bot ? <Robot level={bot} /> : null;
}

/** Gives the player's face to the explorer in every picture within. */
export function WithFace({
  of,
  children,
}: {
  of: Player;
  children: ComponentChildren;
}): JSX.Element {
  const face = useMemo(() => (of.avatar || of.bot) && <Head of={of} />, [of.avatar, of.bot]);
  return <Face.Provider value={face}>{children}</Face.Provider>;
}

/** The explorer of the cards, with the player's face. Its box is square, with the feet at its foot. */
export function Figure({ of, pose }: { of: Player; pose: PoseName }): JSX.Element {
  return useMemo(
    () => (
      <svg class="art" viewBox="-40 -76 80 80" aria-hidden="true">
        <WithFace of={of}>
          <Scene>
            <Explorer x={0} y={0} pose={pose} gaze="out" />
          </Scene>
        </WithFace>
      </svg>
    ),
    [of.avatar, of.bot, pose],
  );
}
