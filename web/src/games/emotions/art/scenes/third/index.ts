import type { JSX } from "preact";
import { DoctorJab, SickDog } from "./clinic";
import { HatchingEgg, TallSunflower } from "./garden";
import { BedtimeStory, BigSpider, PoppedBalloon, TabletAway } from "./home";
import { SneezedOn, SourMilk, UnfairCake } from "./meals";
import { PuddleJump, RainyPicnic } from "./rain";
import { SharedToys, StampedCastle } from "./sand";
import { FirstDay, ForgotSong, SplitTrousers } from "./school";
import { FirstGoal, GrazedKnee } from "./sport";

export const SCENES: Record<string, () => JSX.Element> = {
  "bedtime-story": BedtimeStory,
  "big-spider": BigSpider,
  "doctor-jab": DoctorJab,
  "first-day": FirstDay,
  "first-goal": FirstGoal,
  "forgot-song": ForgotSong,
  "grazed-knee": GrazedKnee,
  "hatching-egg": HatchingEgg,
  "popped-balloon": PoppedBalloon,
  "puddle-jump": PuddleJump,
  "rainy-picnic": RainyPicnic,
  "shared-toys": SharedToys,
  "sick-dog": SickDog,
  "sneezed-on": SneezedOn,
  "sour-milk": SourMilk,
  "split-trousers": SplitTrousers,
  "stamped-castle": StampedCastle,
  "tablet-away": TabletAway,
  "tall-sunflower": TallSunflower,
  "unfair-cake": UnfairCake,
};
