import crown from "prop:crown";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Player } from "../../../client/generated/wire";
import { Art } from "../../../kit/Art";
import { Avatar } from "../../../kit/Avatar";
import { CORAL, MINT, SKY, SUN, type Tone } from "../../../kit/art/palette";
import { Inked } from "../../../kit/art/shapes";
import { Prop } from "../../../kit/Icon";
import { type Pose, Suit } from "../art/spacefarer";

/** The seats' colours, for drawings. */
export function toneOf(seat: number): Tone {
  return [CORAL, SKY, MINT][seat] ?? SUN;
}

export interface FigureProps {
  player: Partial<Pick<Player, "avatar" | "bot">>;
  seat: number;
  /** Without one there is only the face. */
  pose?: Pose;
  mirrored?: boolean;
  isCrowned?: boolean;
}

/** A player on the stage, in a spacesuit of the seat's colour. */
export function Figure({ player, seat, pose, mirrored, isCrowned }: FigureProps): JSX.Element {
  return useMemo(
    () => (
      <span class="race-figure">
        {pose && (
          <Art class="figure-suit">
            <Inked>
              <Suit tone={toneOf(seat)} pose={pose} mirrored={mirrored} />
            </Inked>
          </Art>
        )}
        <Avatar of={player} seat={seat} />
        {isCrowned && <Prop src={crown} class="race-crown" />}
      </span>
    ),
    [player.avatar, player.bot, seat, pose, mirrored, isCrowned],
  );
}
