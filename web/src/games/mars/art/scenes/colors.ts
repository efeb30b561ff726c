import { type Tone, WHITE } from "../../../../kit/art/palette";

export const RUST: Tone = { base: "#e8703f", shade: "#c44f38", light: "#ffab70" };
export const SAND: Tone = { base: "#f7a35c", shade: "#e07f48", light: "#ffd39a" };
export const CLAY: Tone = { base: "#b84a45", shade: "#8c3445", light: "#e8805f" };
export const PLUM: Tone = { base: "#7e3f78", shade: "#5c2d68", light: "#b5659a" };
export const MOONLIT: Tone = { base: "#6652b3", shade: "#4b3b94", light: "#9683dc" };
export const ICE: Tone = { base: "#a5e6ff", shade: "#62bdf2", light: WHITE };
export const FROST: Tone = { base: "#eef4ff", shade: "#bfcdf5", light: WHITE };
export const TEAL: Tone = { base: "#36bfa8", shade: "#1f8f8f", light: "#9af0d4" };
export const DEEP_TEAL = "#17606f";
export const GLOW = "#f2ffb0";
export const CAVE = "#2a1640";

/** The colours of one kind of weather or time of day. */
export interface Light {
  /** From overhead down to the horizon. */
  sky: readonly [string, string, string, string];
  hills: string;
  land: Tone;
}

export const NOON: Light = {
  sky: ["#ffc368", "#ffd485", "#ffe4a6", "#fff2cc"],
  hills: "#f2ab78",
  land: RUST,
};
export const PEACH: Light = {
  sky: ["#ff9a86", "#ffb394", "#ffcca8", "#ffe5c4"],
  hills: "#e5867a",
  land: SAND,
};
export const DAWN: Light = {
  sky: ["#b98ae6", "#e39cd8", "#ffb5c8", "#ffd8c2"],
  hills: "#cc7fae",
  land: RUST,
};
export const DUSK: Light = {
  sky: ["#4a3a9e", "#8450b5", "#cf66a6", "#ff9a88"],
  hills: "#803f8a",
  land: CLAY,
};
export const NIGHT: Light = {
  sky: ["#1e1957", "#29226f", "#382e8c", "#4f40ab"],
  hills: "#2d2470",
  land: MOONLIT,
};
export const STORM: Light = {
  sky: ["#4a1a4d", "#7a2550", "#b23c4b", "#ec7044"],
  hills: "#7a2a48",
  land: CLAY,
};
export const POLAR: Light = {
  sky: ["#94a3f5", "#b7b9fa", "#decdfa", "#ffe2ee"],
  hills: "#d99bb4",
  land: FROST,
};
export const AURORA: Light = {
  sky: ["#1b2160", "#1d3c78", "#1f6489", "#3b9c9c"],
  hills: "#24386e",
  land: PLUM,
};
