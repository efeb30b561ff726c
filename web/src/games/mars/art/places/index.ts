import type { JSX } from "preact";
import type { Tone } from "../../../../kit/art/palette";
import { Gale, Galle, Gusev, Hellas, Jezero, Korolev } from "./craters";
import { Cairn, Elysium, Meridiani, Ship, Utopia } from "./landings";
import { Arsia, Bagnold, Boreale, Cydonia, Medusae, Olympus, Syrtis } from "./mountains";
import { GROUNDS } from "./tones";
import { Ares, Cerberus, Iani, IncaCity, Marineris, Mawrth, Noctis } from "./valleys";

export interface Place {
  ground: Tone;
  Landmark: () => JSX.Element;
}

export const PLACES: Record<string, Place> = {
  ship: { ground: GROUNDS.landing, Landmark: Ship },
  hellas: { ground: GROUNDS.brick, Landmark: Hellas },
  utopia: { ground: GROUNDS.frost, Landmark: Utopia },
  meridiani: { ground: GROUNDS.copper, Landmark: Meridiani },
  "inca-city": { ground: GROUNDS.mauve, Landmark: IncaCity },
  olympus: { ground: GROUNDS.mauve, Landmark: Olympus },
  jezero: { ground: GROUNDS.umber, Landmark: Jezero },
  gale: { ground: GROUNDS.ochre, Landmark: Gale },
  noctis: { ground: GROUNDS.brick, Landmark: Noctis },
  cydonia: { ground: GROUNDS.umber, Landmark: Cydonia },
  elysium: { ground: GROUNDS.rust, Landmark: Elysium },
  iani: { ground: GROUNDS.umber, Landmark: Iani },
  marineris: { ground: GROUNDS.rose, Landmark: Marineris },
  cerberus: { ground: GROUNDS.rust, Landmark: Cerberus },
  ares: { ground: GROUNDS.ochre, Landmark: Ares },
  medusae: { ground: GROUNDS.mauve, Landmark: Medusae },
  bagnold: { ground: GROUNDS.rust, Landmark: Bagnold },
  gusev: { ground: GROUNDS.brick, Landmark: Gusev },
  syrtis: { ground: GROUNDS.copper, Landmark: Syrtis },
  mawrth: { ground: GROUNDS.ochre, Landmark: Mawrth },
  galle: { ground: GROUNDS.rose, Landmark: Galle },
  korolev: { ground: GROUNDS.frost, Landmark: Korolev },
  arsia: { ground: GROUNDS.rust, Landmark: Arsia },
  boreale: { ground: GROUNDS.frost, Landmark: Boreale },
};

/** For tiles that players write themselves. */
export const UNKNOWN_PLACE: Place = { ground: GROUNDS.copper, Landmark: Cairn };
