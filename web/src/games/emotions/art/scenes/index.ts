// Scenes are grouped by setting, never by emotion: players' devices load this code.
import type { JSX } from "preact";
import { HOME } from "./home";
import { OUTDOORS } from "./outdoors";
import { PARTIES } from "./parties";
import { SCHOOL } from "./school";
import { TOWN } from "./town";

export { GeneralScene } from "./general";

/** Each Situation card's picture, as the contents of a 320 by 240 SVG. */
export const SCENES: Record<string, () => JSX.Element> = {
  ...HOME,
  ...PARTIES,
  ...SCHOOL,
  ...OUTDOORS,
  ...TOWN,
};
