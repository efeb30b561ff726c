import type { JSX } from "preact";
import { Compass, Drill, Drone, Floodlight, Radar, Radio, Translator } from "./instruments";
import { Armour, Arms, Boots, Filters, Grapple, Heater, Jets, Sealant } from "./suit";

export { Cog as UnknownAbility } from "./suit";

export const ABILITIES: Record<string, () => JSX.Element> = {
  arms: Arms,
  filters: Filters,
  floodlight: Floodlight,
  jets: Jets,
  radar: Radar,
  translator: Translator,
  sealant: Sealant,
  grapple: Grapple,
  drill: Drill,
  heater: Heater,
  radio: Radio,
  drone: Drone,
  boots: Boots,
  armour: Armour,
  compass: Compass,
};
