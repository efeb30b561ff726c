import type { JSX } from "preact";
import { FirstGoal, LeftOut } from "./ballGames";
import { NoStabilisers, SplashedByBike } from "./bikes";
import { BuzzingWasp, WormApple } from "./creatures";
import { BarkingDog, DogLick, DogMess } from "./dogs";
import { HatchingEgg, StuckUpHigh, TallSunflower } from "./garden";
import { DroppedCone, GumHand, LostBalloon } from "./park";
import { PulledHair } from "./playground";
import { SharedToys, SnatchedTruck, StampedCastle } from "./sand";
import { GrazedKnee } from "./scooter";
import { QueuePusher } from "./slide";
import { HighSwing } from "./swing";
import { BeachDay, BigFish } from "./waterside";
import { MeltedSnowman, PuddleJump, RainyPicnic } from "./weather";

export const OUTDOORS: Record<string, () => JSX.Element> = {
  "barking-dog": BarkingDog,
  "beach-day": BeachDay,
  "big-fish": BigFish,
  "buzzing-wasp": BuzzingWasp,
  "dog-lick": DogLick,
  "dog-mess": DogMess,
  "dropped-cone": DroppedCone,
  "first-goal": FirstGoal,
  "grazed-knee": GrazedKnee,
  "gum-hand": GumHand,
  "hatching-egg": HatchingEgg,
  "high-swing": HighSwing,
  "left-out": LeftOut,
  "lost-balloon": LostBalloon,
  "melted-snowman": MeltedSnowman,
  "no-stabilisers": NoStabilisers,
  "puddle-jump": PuddleJump,
  "pulled-hair": PulledHair,
  "queue-pusher": QueuePusher,
  "rainy-picnic": RainyPicnic,
  "shared-toys": SharedToys,
  "snatched-truck": SnatchedTruck,
  "splashed-by-bike": SplashedByBike,
  "stamped-castle": StampedCastle,
  "stuck-up-high": StuckUpHigh,
  "tall-sunflower": TallSunflower,
  "worm-apple": WormApple,
};
