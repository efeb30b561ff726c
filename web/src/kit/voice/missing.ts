import { notify } from "../Notices";
import { catalogue } from "../words";
import { localVoice } from "./choice";
import en from "./en.json";

const t = catalogue(en);

/** For a tap that asks to be read to. What is read unasked stays silent without a word. */
export function tellIfVoiceIsMissing(): void {
  if (!localVoice()) notify(t("missing"));
}
