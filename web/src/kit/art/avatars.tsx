import type { JSX } from "preact";
import { Bear, Bunny, Cat, Fox, Frog, Owl, Panda, Penguin } from "./animals";
import { CORAL, GREEN, MINT, ORANGE, PINK, PURPLE, SKY, SUN, type Tone, WHITE } from "./palette";
import { box, Inked, Mirrored, Streak } from "./shapes";

const ANIMALS = {
  fox: { Head: Fox, collar: MINT },
  panda: { Head: Panda, collar: CORAL },
  cat: { Head: Cat, collar: PINK },
  frog: { Head: Frog, collar: SUN },
  owl: { Head: Owl, collar: ORANGE },
  bunny: { Head: Bunny, collar: PURPLE },
  bear: { Head: Bear, collar: SKY },
  penguin: { Head: Penguin, collar: GREEN },
} satisfies Record<string, { Head: () => JSX.Element; collar: Tone }>;

export type Animal = keyof typeof ANIMALS;

/** An animal in a helmet, within the circle of radius 50. */
export function Astronaut({ animal }: { animal: Animal }): JSX.Element {
  const { Head, collar } = ANIMALS[animal];
  return (
    <Inked>
      <circle cx="50" cy="48" r="42.5" fill={SKY.light} />
      <Mirrored>
        <path d={box(2.5, 41, 8, 18, 4)} fill={collar.base} stroke-width="2.5" />
      </Mirrored>
      <Streak d="M18 29Q26 15 41 12" color={WHITE} />
      <Head />

      <path d="M26 81Q50 90 74 81Q79 84 75 89Q50 103 25 89Q21 84 26 81Z" fill={WHITE} />
      <Streak d="M42 90.5Q50 91.5 58 90.5" color={collar.base} width={4} />
    </Inked>
  );
}
