import type { Player } from "../../client/generated/wire";

export type Member = Pick<Player, "name"> & Partial<Pick<Player, "avatar" | "bot">>;

/** Those who take turns at a seat, or else its one player. */
export function membersOf(player: Player | undefined): Member[] {
  if (player?.team?.length) return player.team;
  return player ? [player] : [];
}
