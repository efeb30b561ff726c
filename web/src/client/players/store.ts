/** The players on this device, and which of them is playing. */

import { computed, signal } from "@preact/signals";
import type { Animal } from "../../kit/Avatar";
import { newId } from "../../kit/ids";
import { keys, read, remove, write } from "../../kit/storage";
import { savedCodes } from "../saved-tables";
import { ANIMALS, type LocalPlayer, merged, readPlayer } from "./player";

// One key for each player, so that two tabs never overwrite each other's.
export const PLAYER_PREFIX = "player:";
const CURRENT = "current-player";

const revision = signal(0);
addEventListener("storage", () => revision.value++);

export const players = computed(() => {
  revision.value;
  return keys()
    .filter((key) => key.startsWith(PLAYER_PREFIX))
    .flatMap((key) => readPlayer(read(key)) ?? [])
    .sort((a, b) => a.createdMs - b.createdMs);
});

export const currentPlayer = computed(
  (): LocalPlayer | undefined => playerById(read<string>(CURRENT)) ?? players.value[0],
);

/** Nothing has been played here yet, so the first game makes the first player. */
export function isNewDevice(): boolean {
  const hasBeenGuided = keys().some((key) => key.startsWith("lesson:") && read(key) === false);
  return players.value.length === 0 && savedCodes().length === 0 && !hasBeenGuided;
}

export function playerById(id: string | undefined): LocalPlayer | undefined {
  return players.value.find((player) => player.id === id);
}

export function playerWith(avatar: Animal): LocalPlayer | undefined {
  return [currentPlayer.value, ...players.value].find((player) => player?.avatar === avatar);
}

export function freeFaces(): Animal[] {
  return ANIMALS.filter((face) => !playerWith(face));
}

export function choosePlayer({ id }: LocalPlayer): void {
  write(CURRENT, id);
  revision.value++;
}

export function addPlayer(fields: Pick<LocalPlayer, "avatar" | "name" | "canRead">): LocalPlayer {
  const player = readPlayer({ ...fields, id: newId(), createdMs: Date.now() }) as LocalPlayer;
  save(player);
  choosePlayer(player);
  return player;
}

/** It starts from what is stored now, which another tab may just have changed. */
export function changePlayer(id: string, change: (now: LocalPlayer) => Partial<LocalPlayer>): void {
  const player = readPlayer(read(PLAYER_PREFIX + id));
  if (player) save({ ...player, ...change(player) });
}

export function deletePlayer({ id }: LocalPlayer): void {
  remove(PLAYER_PREFIX + id);
  revision.value++;
}

/** Nothing here is lost. A newcomer whose face is taken gets another. */
export function mergePlayers(others: LocalPlayer[]): void {
  for (const theirs of others) {
    const ours = playerById(theirs.id);
    const avatar = (playerWith(theirs.avatar) && freeFaces()[0]) || theirs.avatar;
    save(ours ? merged(ours, theirs) : { ...theirs, avatar });
  }
}

function save(player: LocalPlayer): void {
  write(PLAYER_PREFIX + player.id, player);
  revision.value++;
}
