import { lookUp } from "../shared/look-up";
import en from "./cards/en.json";

/** The build turns the catalogue into one from a card's English to its translation. */
const translations: Record<string, string> = en;

/** A name or text of a card or tile. One that is edited or home-made is shown as written. */
export function cardText(written: string): string {
  return lookUp(translations, written) || written;
}
