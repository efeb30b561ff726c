import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../client/table";
import { read, write } from "../../kit/storage";
import type { DiceView } from "./game";
import type { Hand } from "./hand";

/** A seat's kept dice. Only the latest race's are stored, so nothing piles up. */
interface Kept {
  code: string;
  round: number;
  dice: { position: number; face: number | undefined }[];
}

/** Carries the dice that `hands` keep over a reload. The table knows only what is thrown. */
export function useKeptDice({ code, view }: Table<DiceView>, hands: Hand[]): void {
  const faceAt = (seat: number, position: number): number | undefined =>
    view.cups[seat]?.dice[position];

  useLayoutEffect(() => {
    for (const { seat, chosen } of hands) {
      const kept = read<Kept | null>(keyOf(seat));
      if (kept?.code !== code || kept.round !== view.round) continue;
      if (kept.dice.every(({ position, face }) => faceAt(seat, position) === face))
        chosen.value = kept.dice.map(({ position }) => position);
    }
  }, [code]);

  const choices = JSON.stringify(hands.map(({ seat, chosen }) => [seat, chosen.value]));
  useLayoutEffect(() => {
    for (const { seat, chosen } of hands) {
      const dice = chosen.value?.map((position) => ({ position, face: faceAt(seat, position) }));
      write(keyOf(seat), dice ? ({ code, round: view.round, dice } satisfies Kept) : null);
    }
  }, [choices]);
}

function keyOf(seat: number): string {
  return `kept-dice:${seat}`;
}
