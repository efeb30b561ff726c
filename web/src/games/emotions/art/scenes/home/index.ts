import type { JSX } from "preact";
import { HelpingBaby, SmellyNappy } from "./babies";
import { BedtimeStory, IllInBed, WallShadow } from "./beds";
import { BigSpider, FrogInBox, SlugBoot } from "./creatures";
import { GrandmaVisit, NewHair } from "./grandparents";
import { OldSandwich, SourMilk } from "./kitchen";
import { BigPuzzle, ScribbledPicture, TabletAway } from "./pastimes";
import { NewPuppy, PurringCat } from "./pets";
import { TiedLaces } from "./shoes";
import { EatenBiscuit, ToothOut } from "./snacks";
import { BrokenTeddy, JackInTheBox, TidyRoom } from "./toys";
import { SnowMorning, ThunderNight } from "./windows";

export const HOME: Record<string, () => JSX.Element> = {
  "bedtime-story": BedtimeStory,
  "big-puzzle": BigPuzzle,
  "big-spider": BigSpider,
  "broken-teddy": BrokenTeddy,
  "eaten-biscuit": EatenBiscuit,
  "frog-in-box": FrogInBox,
  "grandma-visit": GrandmaVisit,
  "helping-baby": HelpingBaby,
  "ill-in-bed": IllInBed,
  "jack-in-the-box": JackInTheBox,
  "new-hair": NewHair,
  "new-puppy": NewPuppy,
  "old-sandwich": OldSandwich,
  "purring-cat": PurringCat,
  "scribbled-picture": ScribbledPicture,
  "slug-boot": SlugBoot,
  "smelly-nappy": SmellyNappy,
  "snow-morning": SnowMorning,
  "sour-milk": SourMilk,
  "tablet-away": TabletAway,
  "thunder-night": ThunderNight,
  "tidy-room": TidyRoom,
  "tied-laces": TiedLaces,
  "tooth-out": ToothOut,
  "wall-shadow": WallShadow,
};
