export { Adult, Baby, Child, Hero } from "./cast";
export { Face } from "./Face";
export { Drop, Heart, MOUTH, Star } from "./featureParts";
export {
  type Expression,
  type FaceName,
  FEELINGS,
  type Feeling,
  FeelingContext,
  MORE_FACES,
} from "./feelings";
export { Figure } from "./figure";
export { BackHair, FrontHair } from "./hair";
export { Head } from "./head";
export { PosedLegs } from "./limbs";
export { ADULT_LOOKS, type AdultLookName, LOOKS, type Look, type LookName, SKINS } from "./looks";
export { At, Limb, Pair, puff, Shadow, type Spot } from "./pen";
export { Dog } from "./pets";
export type { ArmPair, Arms } from "./poses";
export type { LegPose, Stance } from "./stances";
export { Ball, Bed, Block, Blocks, Chair, Table, Teddy } from "./things";
