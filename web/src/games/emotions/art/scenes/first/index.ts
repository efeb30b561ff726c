import type { JSX } from "preact";
import { BarkingDog, NewPuppy } from "./dogs";
import { GrandmaVisit, SnowMorning, ThunderNight } from "./doorAndWindows";
import { DroppedCone, HighSwing, NoStabilisers } from "./playground";
import { PyjamasAtSchool, ScribbledPicture, StageTrip } from "./school";
import { TiedLaces } from "./shoes";
import { OldSandwich, StinkyBin } from "./smells";
import { FriendMoves, HighBoard } from "./town";
import { BrokenTeddy, JackInTheBox, KickedTower, SnatchedTruck } from "./toys";

export const SCENES: Record<string, () => JSX.Element> = {
  "barking-dog": BarkingDog,
  "broken-teddy": BrokenTeddy,
  "dropped-cone": DroppedCone,
  "friend-moves": FriendMoves,
  "grandma-visit": GrandmaVisit,
  "high-board": HighBoard,
  "high-swing": HighSwing,
  "jack-in-the-box": JackInTheBox,
  "kicked-tower": KickedTower,
  "new-puppy": NewPuppy,
  "no-stabilisers": NoStabilisers,
  "old-sandwich": OldSandwich,
  "pyjamas-at-school": PyjamasAtSchool,
  "scribbled-picture": ScribbledPicture,
  "snatched-truck": SnatchedTruck,
  "snow-morning": SnowMorning,
  "stage-trip": StageTrip,
  "stinky-bin": StinkyBin,
  "thunder-night": ThunderNight,
  "tied-laces": TiedLaces,
};
