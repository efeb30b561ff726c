import type { JSX } from "preact";
import { PoppedBalloon } from "./balloons";
import { BirthdayCake, UnfairCake } from "./cakes";
import { HidingFriends, MagicRabbit } from "./entertainment";

export const PARTIES: Record<string, () => JSX.Element> = {
  "birthday-cake": BirthdayCake,
  "hiding-friends": HidingFriends,
  "magic-rabbit": MagicRabbit,
  "popped-balloon": PoppedBalloon,
  "unfair-cake": UnfairCake,
};
