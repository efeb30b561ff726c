import type { Tone } from "../../../kit/art/palette";

// The kit has one pink and one green; each team needs two.
export const BERRY: Tone = { base: "#f857a6", shade: "#cc3590", light: "#ffc2e2" };
export const LIME: Tone = { base: "#b4ec3c", shade: "#78c42c", light: "#f0ffbc" };
