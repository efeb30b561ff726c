import type { Tone } from "../../../../kit/art/palette";

// Landmarks are much lighter or darker than the grounds, so that they lift off the tile.
export const RUST: Tone = { base: "#f5835a", shade: "#d25a44", light: "#ffc3a0" };
export const SAND: Tone = { base: "#fbbd72", shade: "#e39250", light: "#ffe6b5" };
export const CLAY: Tone = { base: "#eb9f9c", shade: "#c7727f", light: "#ffd8cf" };
export const BASALT: Tone = { base: "#524b80", shade: "#383262", light: "#9690c9" };
export const ICE: Tone = { base: "#e9f9ff", shade: "#a5dbf7", light: "#ffffff" };
export const HOLLOW: Tone = { base: "#7d3450", shade: "#47204a", light: "#ad4c4d" };

/** All are dark enough for a cream trail to stand out. */
export const GROUNDS = {
  rust: { base: "#bf5238", shade: "#a6432f", light: "#d46a49" },
  brick: { base: "#a8443f", shade: "#903638", light: "#bf5b50" },
  copper: { base: "#c7673a", shade: "#ae5530", light: "#db804d" },
  ochre: { base: "#bd7a35", shade: "#a3652c", light: "#d39348" },
  umber: { base: "#96553f", shade: "#7f4436", light: "#ad6b4f" },
  rose: { base: "#b45762", shade: "#9b4656", light: "#c96f76" },
  mauve: { base: "#8f5275", shade: "#784265", light: "#a66989" },
  frost: { base: "#8177ac", shade: "#6c6298", light: "#a199c7" },
  landing: { base: "#168ca6", shade: "#10748f", light: "#35a9bd" },
} satisfies Record<string, Tone>;
