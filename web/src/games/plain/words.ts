import { catalogue } from "../../kit/words";
import en from "./en.json";

export const t = catalogue(en);
