import {
  CORAL,
  CREAM,
  GREEN,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../kit/art/palette";
import type { HairName } from "./hair";

/** The darkest is still light enough for ink features to read on it. */
export const SKINS = {
  fair: { base: "#ffe2cf", shade: "#f3bfa6", light: "#fff1e6" },
  peach: { base: "#fbcda6", shade: "#e9ab82", light: "#ffe5cc" },
  golden: { base: "#ebb880", shade: "#d39860", light: "#f8d6ac" },
  tan: { base: "#d0945f", shade: "#b37646", light: "#e6b586" },
  brown: { base: "#b27446", shade: "#935a34", light: "#cc9262" },
  deep: { base: "#915a38", shade: "#734229", light: "#ad744c" },
} satisfies Record<string, Tone>;

export interface Look {
  skin: Tone;
  hair: HairName;
  hairColor: string;
  top: Tone;
  /** Trousers, shorts, or the tights under a dress. */
  bottom: string;
  outfit: "tee" | "jumper" | "dress" | "dungarees" | "coat" | "swimsuit";
  pattern?: "stripes" | "dots" | "star";
  shorts?: boolean;
  shoes?: string;
  barefoot?: boolean;
  glasses?: string;
  hearingAid?: boolean;
  freckles?: boolean;
  beard?: boolean;
  stethoscope?: boolean;
}

const BLACK = "#352a45";
const COCOA = "#57362e";
const CHESTNUT = "#8d5532";
const BLOND = "#f5c95c";
const GINGER = "#e8702e";
const SILVER = "#e2e0ec";
const DENIM = "#4a78c9";
const NAVY = SLATE.base;
const KHAKI = "#c9a26b";
const LAB_COAT = { ...STEEL, base: WHITE, shade: STEEL.base, light: SKY.base };
const { fair, peach, golden, tan, brown, deep } = SKINS;

function look(
  skin: Tone,
  hair: HairName,
  hairColor: string,
  outfit: Look["outfit"],
  top: Tone,
  bottom: string,
  more?: Partial<Look>,
): Look {
  return { skin, hair, hairColor, outfit, top, bottom, ...more };
}

export const LOOKS = {
  curlsYellow: look(brown, "curls", BLACK, "tee", SUN, DENIM, { shorts: true }),
  puffsPink: look(deep, "puffs", BLACK, "dress", PINK, WHITE, { pattern: "dots" }),
  afroOrange: look(deep, "afro", BLACK, "tee", ORANGE, NAVY, { pattern: "star" }),
  afroMint: look(brown, "afro", COCOA, "dress", MINT, SUN.base),
  braidsPurple: look(tan, "braids", BLACK, "dress", PURPLE, PINK.light),
  braidsBlond: look(fair, "braids", BLOND, "dungarees", CORAL, DENIM),
  cornrowsSky: look(deep, "cornrows", BLACK, "dungarees", SKY, SUN.base),
  bobRed: look(peach, "bob", BLACK, "dress", CORAL, NAVY, { pattern: "dots" }),
  bobGlasses: look(fair, "bob", CHESTNUT, "jumper", MINT, NAVY, { glasses: CORAL.shade }),
  buzzGreen: look(deep, "buzz", BLACK, "jumper", GREEN, DENIM, { pattern: "stripes" }),
  buzzHearingAid: look(tan, "buzz", COCOA, "tee", CORAL, NAVY, { hearingAid: true }),
  ponytailSky: look(golden, "ponytail", COCOA, "tee", SKY, VIOLET.base, { pattern: "star" }),
  ponytailHearingAid: look(peach, "ponytail", BLOND, "jumper", PURPLE, DENIM, { hearingAid: true }),
  redCurls: look(fair, "longCurls", GINGER, "dungarees", CREAM, GREEN.shade, { freckles: true }),
  gingerStripes: look(fair, "spiky", GINGER, "tee", SKY, NAVY, { pattern: "stripes" }),
  headscarfTeal: look(tan, "headscarf", MINT.shade, "jumper", SUN, VIOLET.base),
  patkaBlue: look(tan, "patka", DENIM, "jumper", ORANGE, NAVY),
  spikyGreen: look(golden, "spiky", BLACK, "tee", GREEN, KHAKI, { shorts: true }),
  shortBlond: look(peach, "short", BLOND, "jumper", CORAL, DENIM, { pattern: "stripes" }),
  shortGlasses: look(golden, "short", BLACK, "jumper", VIOLET, KHAKI, { glasses: SKY.shade }),
  shortDungarees: look(peach, "short", CHESTNUT, "dungarees", SUN, DENIM),
  pigtailsOrange: look(golden, "pigtails", BLACK, "dress", ORANGE, WHITE, { pattern: "stripes" }),
  longYellow: look(brown, "long", BLACK, "dress", SUN, CORAL.base, { pattern: "dots" }),
  curlsMint: look(tan, "curls", CHESTNUT, "tee", MINT, NAVY, { pattern: "stripes" }),
} satisfies Record<string, Look>;

export const ADULT_LOOKS = {
  mumLong: look(tan, "long", BLACK, "jumper", CORAL, DENIM),
  mumAfro: look(deep, "afro", BLACK, "dress", SUN, NAVY, { pattern: "dots" }),
  mumPonytail: look(fair, "ponytail", CHESTNUT, "tee", MINT, DENIM),
  mumHeadscarf: look(tan, "headscarf", PURPLE.base, "jumper", SKY, NAVY),
  dadBeard: look(peach, "short", CHESTNUT, "jumper", GREEN, NAVY, { beard: true }),
  dadBuzz: look(deep, "buzz", BLACK, "tee", SKY, KHAKI),
  dadShort: look(golden, "short", BLACK, "jumper", ORANGE, NAVY),
  teacherBob: look(golden, "bob", BLACK, "dress", VIOLET, NAVY, { glasses: CORAL.shade }),
  teacherCurls: look(brown, "curls", BLACK, "jumper", MINT, NAVY, { pattern: "stripes" }),
  doctor: look(brown, "bun", BLACK, "coat", LAB_COAT, SKY.shade, { stethoscope: true }),
  grandma: look(fair, "bun", SILVER, "dress", PURPLE, STEEL.shade, { glasses: VIOLET.shade }),
  grandmaCurls: look(deep, "curls", SILVER, "dress", CORAL, NAVY, { pattern: "dots" }),
  grandpa: look(tan, "bald", SILVER, "coat", ORANGE, NAVY, { beard: true, glasses: NAVY }),
} satisfies Record<string, Look>;

export type LookName = keyof typeof LOOKS;
export type AdultLookName = keyof typeof ADULT_LOOKS;
