import type { JSX } from "preact";
import {
  Beetle,
  GlassSeed,
  Guardian,
  Lantern,
  Mask,
  Shell,
  SingingStone,
  StarTablet,
} from "./artifacts";
import { Balloon, Buggy, Candle, Flare, Pickaxe, Rope, SandSail, SpareTank } from "./tools";

export { Crate as UnknownItem } from "./tools";

export const ITEMS: Record<string, () => JSX.Element> = {
  "glass-seed": GlassSeed,
  beetle: Beetle,
  "star-tablet": StarTablet,
  lantern: Lantern,
  shell: Shell,
  mask: Mask,
  "singing-stone": SingingStone,
  guardian: Guardian,
  buggy: Buggy,
  "spare-tank": SpareTank,
  candle: Candle,
  flare: Flare,
  balloon: Balloon,
  "sand-sail": SandSail,
  rope: Rope,
  pickaxe: Pickaxe,
};
