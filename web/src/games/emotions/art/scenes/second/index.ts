import type { JSX } from "preact";
import { FrogInBox, SlugBoot, WormApple } from "./creatures";
import { EatenBiscuit, HelpingBaby, WallShadow } from "./home";
import { BigPuzzle } from "./jigsaw";
import { DroppedTray } from "./lunchroom";
import { BeachDay, DogMess, LostBalloon } from "./outings";
import { BirthdayCake, HidingFriends, MagicRabbit } from "./parties";
import { LeftOut, QueuePusher } from "./playground";
import { LoudBurp, PictureOnWall } from "./school";
import { LostInShop, NotMyDad } from "./town";

export const SCENES: Record<string, () => JSX.Element> = {
  "beach-day": BeachDay,
  "big-puzzle": BigPuzzle,
  "birthday-cake": BirthdayCake,
  "dog-mess": DogMess,
  "dropped-tray": DroppedTray,
  "eaten-biscuit": EatenBiscuit,
  "frog-in-box": FrogInBox,
  "helping-baby": HelpingBaby,
  "hiding-friends": HidingFriends,
  "left-out": LeftOut,
  "lost-balloon": LostBalloon,
  "lost-in-shop": LostInShop,
  "loud-burp": LoudBurp,
  "magic-rabbit": MagicRabbit,
  "not-my-dad": NotMyDad,
  "picture-on-wall": PictureOnWall,
  "queue-pusher": QueuePusher,
  "slug-boot": SlugBoot,
  "wall-shadow": WallShadow,
  "worm-apple": WormApple,
};
