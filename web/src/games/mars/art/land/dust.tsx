import { oval, Patch, Streak } from "../../../../kit/art/shapes";

const OUTLINE =
  "M18 48A12 12 0 0 1 17 24A16 16 0 0 1 40 12A18 18 0 0 1 73 15A13 13 0 0 1 92 27H104A5 5 0 0 1 104 37H96A3 3 0 0 0 96 43H112A4.5 4.5 0 0 1 112 52H60Q50 57 40 52Q28 55 18 48Z";

const EDGE = "#7a3540";

export const DUST = { base: "#f0b795", shade: "#dd9880", light: "#ffe0c2" };

export const DUST_CLOUD = (
  <svg viewBox="0 0 122 62" aria-hidden="true" stroke-linecap="round">
    <path d={OUTLINE} fill={DUST.shade} stroke={EDGE} stroke-width="2.4" stroke-linejoin="round" />
    <path d={OUTLINE} fill={DUST.base} transform="translate(3 0) scale(.9 .84)" />
    <Streak d="M22 35H56q11 0 11-8q0-6-6-6q-5 0-5 5M66 37H80" color={DUST.light} width={2.6} />
    <Patch
      d={oval(104, 18, 2.2) + oval(113, 23, 1.4) + oval(4, 50, 1.8) + oval(88, 8, 1.4)}
      fill={DUST.base}
    />
  </svg>
);
