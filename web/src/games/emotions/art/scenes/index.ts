import type { JSX } from "preact";
import { SCENES as first } from "./first";
import { SCENES as fourth } from "./fourth";
import { SCENES as second } from "./second";
import { SCENES as third } from "./third";

export { GeneralScene } from "./general";

/** Each Situation card's picture, as the contents of a 320 by 240 SVG. */
export const SCENES: Record<string, () => JSX.Element> = { ...first, ...second, ...third, ...fourth };
