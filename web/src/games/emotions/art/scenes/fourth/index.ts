import type { JSX } from "preact";
import { BuzzingWasp, DogLick, PurringCat } from "./animals";
import { IllInBed, TidyRoom } from "./bedroom";
import { NewHair, SmellyNappy, ToothOut } from "./home";
import { BigFish } from "./lake";
import { GumHand, SplashedByBike } from "./park";
import { PulledHair, StuckUpHigh } from "./playground";
import { SwimmingMedal } from "./pool";
import { ChocolateFace, SpilledPaint, TallTower } from "./school";
import { MeltedSnowman } from "./snow";
import { HomeTimeHug, OddShoes } from "./street";

export const SCENES: Record<string, () => JSX.Element> = {
  "big-fish": BigFish,
  "buzzing-wasp": BuzzingWasp,
  "chocolate-face": ChocolateFace,
  "dog-lick": DogLick,
  "gum-hand": GumHand,
  "home-time-hug": HomeTimeHug,
  "ill-in-bed": IllInBed,
  "melted-snowman": MeltedSnowman,
  "new-hair": NewHair,
  "odd-shoes": OddShoes,
  "pulled-hair": PulledHair,
  "purring-cat": PurringCat,
  "smelly-nappy": SmellyNappy,
  "spilled-paint": SpilledPaint,
  "splashed-by-bike": SplashedByBike,
  "stuck-up-high": StuckUpHigh,
  "swimming-medal": SwimmingMedal,
  "tall-tower": TallTower,
  "tidy-room": TidyRoom,
  "tooth-out": ToothOut,
};
