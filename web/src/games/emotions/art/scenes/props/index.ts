// Things that appear in more than one setting.
export { Eye } from "./animals";
export { Apple, MOULD, Plate, Sandwich, Tabletop } from "./food";
export { Helmet, PartyHat } from "./hats";
export { Balloon, Paintbrush, Present } from "./playthings";
