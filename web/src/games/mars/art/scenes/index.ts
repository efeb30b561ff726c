import type { JSX } from "preact";
import { OldCamp, OldRover, SupplyPod, ThinHiss } from "./gear";
import { Crevasse, Marsquake, PowderPit, Rockslide, ThinCrust } from "./hazards";
import { BlueSunset, FreshCrater, Phobos, Stragglers } from "./heavens";
import { BlueIce, Geysers, InTheIce } from "./ice";
import { BuriedDoor, StoneGarden, WhisperingWall } from "./ruins";
import { Footprints, HighRidge, LavaTube, LongDune } from "./trails";
import { BlueSparks, DustDevil, DustWall, Nightfall } from "./weather";
import { GreenRoom, Sentinel, TheRing } from "./wonders";

export { UnknownScene } from "./ruins";
export { Ruins } from "./starts";
export { Stranded } from "./story";

/** Each event's picture, as the contents of a 240 by 140 SVG that the caller clips. */
export const SCENES: Record<string, () => JSX.Element> = {
  "dust-devil": DustDevil,
  "buried-door": BuriedDoor,
  stragglers: Stragglers,
  "blue-ice": BlueIce,
  "old-rover": OldRover,
  "thin-crust": ThinCrust,
  "dust-wall": DustWall,
  marsquake: Marsquake,
  "lava-tube": LavaTube,
  "whispering-wall": WhisperingWall,
  "supply-pod": SupplyPod,
  "powder-pit": PowderPit,
  "high-ridge": HighRidge,
  nightfall: Nightfall,
  "stone-garden": StoneGarden,
  "thin-hiss": ThinHiss,
  phobos: Phobos,
  geysers: Geysers,
  "green-room": GreenRoom,
  rockslide: Rockslide,
  sentinel: Sentinel,
  "long-dune": LongDune,
  footprints: Footprints,
  crevasse: Crevasse,
  "fresh-crater": FreshCrater,
  "the-ring": TheRing,
  "blue-sparks": BlueSparks,
  "old-camp": OldCamp,
  "in-the-ice": InTheIce,
  "blue-sunset": BlueSunset,
};
