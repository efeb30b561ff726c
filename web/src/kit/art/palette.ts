export const INK = "#1b1646";
export const WHITE = "#ffffff";
export const BLUSH = "#ff7d9c";

/** A flat colour with its one shadow and its one highlight. */
export interface Tone {
  base: string;
  shade: string;
  light: string;
}

function tone(base: string, shade: string, light: string): Tone {
  return { base, shade, light };
}

export const CORAL = tone("#ff6262", "#dd3f56", "#ffb9ae");
export const ORANGE = tone("#ff9d36", "#e8761f", "#ffd9a0");
export const SUN = tone("#ffd23f", "#f2a922", "#fff4bd");
export const GREEN = tone("#6ddb5a", "#38b054", "#d2f8ac");
export const MINT = tone("#4fe0b0", "#25b595", "#c4fae4");
export const SKY = tone("#5cc8ff", "#349be6", "#d2f1ff");
export const VIOLET = tone("#7565ea", "#5b4bd6", "#bdb4ff");
export const PURPLE = tone("#a56df2", "#7f4ad3", "#dfc6ff");
export const PINK = tone("#ff86c8", "#e45aab", "#ffdcef");
export const CREAM = tone("#fff8e7", "#f1d9c0", WHITE);
export const BROWN = tone("#bd7f4f", "#9a5f3a", "#f6dab2");
export const STEEL = tone("#d5daf3", "#a2a9d8", WHITE);
export const SLATE = tone("#454078", "#322d61", "#7f7ab5");
export const STONE = tone("#aba1b8", "#80759a", "#e4deea");
