import { box, oval } from "../../../kit/art/shapes";

/** A room's furniture, in a 100 by 100 box. It is all in tints of one hue, so pieces stand out. */
export interface Room {
  /** Never yellow, which is for the spaces that can be stepped on. */
  hue: number;
  /** Three layers of paths, from the back to the front. */
  dark: string;
  light: string;
  lines: string;
}

function gear(x: number, y: number, radius: number): string {
  const corners = Array.from({ length: 32 }, (_, corner) => {
    const reach = corner % 4 < 2 ? radius : radius * 0.76;
    const angle = (corner * Math.PI) / 16;
    return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

const ROOMS_BY_NAME: Record<string, Room> = {
  bridge: {
    hue: 205,
    dark: `${box(14, 14, 72, 44, 8)}M10 58h80l8 26H2Z`,
    light: box(22, 21, 56, 30, 5) + oval(22, 71, 5) + oval(38, 71, 5) + box(54, 66, 30, 10, 4),
    lines: "M28 38h10l5-10 8 17 6-9h14",
  },
  bedroom: {
    hue: 268,
    dark: box(2, 28, 12, 56, 5) + box(86, 46, 12, 38, 5) + box(36, 46, 50, 28, 7),
    light: box(14, 60, 22, 14, 2) + box(15, 44, 22, 16, 7),
    lines: "M48 56v10M61 56v10M74 56v10M40 22h10L40 34h10M58 10h13L58 26h13",
  },
  garden: {
    hue: 138,
    dark: "M34 62C6 58 6 34 8 26c20 2 28 18 26 36C22 34 34 14 42 6c12 16 8 40-8 56C44 40 58 36 66 38c-2 16-16 24-32 24ZM72 68V52a9 9 0 0 1 18 0v16Z",
    light: "M16 62h38l-5 28H21ZM66 68h30l-4 22H70Z",
    lines: "M18 71h34M81 52v9",
  },
  bathroom: {
    hue: 188,
    dark: oval(38, 44, 13) + oval(58, 42, 11) + oval(75, 46, 9) + oval(62, 18, 5) + oval(78, 25, 4),
    light: `M8 56h84q-2 26-24 26H32Q10 82 8 56Z${box(2, 48, 96, 10, 5)}`,
    lines: "M14 48V22q0-10 10-10t10 10M26 82l-4 8M74 82l4 8",
  },
  kitchen: {
    hue: 14,
    dark: `${box(14, 46, 72, 44, 6)}M28 24h34v14q0 8-8 8H36q-8 0-8-8Z`,
    light: box(25, 63, 50, 20, 4) + box(24, 20, 42, 7, 3),
    lines: "M62 32h18M28 54h1M42 54h1M57 54h1M71 54h1M38 13q-4-5 1-9M52 13q-4-5 1-9",
  },
  laundry: {
    hue: 222,
    dark: `${box(10, 16, 58, 70, 8)}M72 60h26l-4 26H76Z`,
    light: `${oval(39, 58, 20)}M74 60q2-14 11-10t11 10Z`,
    lines: "M10 32h58M20 24h12M56 24h1M25 60q7-8 14 0t14 0M78 73h14",
  },
  music: {
    hue: 325,
    dark: `M10 52v26c6 14 52 14 58 0V52Z${oval(68, 32, 7, 5) + oval(89, 27, 7, 5)}`,
    light: oval(39, 52, 29, 11),
    lines: "M12 60l13 24 14-20 14 20 13-24M10 24l22 24M75 31V10l21-5v21",
  },
  store: {
    hue: 0,
    dark: box(6, 50, 42, 38, 3) + box(52, 50, 42, 38, 3),
    light: box(28, 14, 42, 36, 3),
    lines: "M10 54l34 30M44 54L10 84M52 62h42M52 76h42M43 14v14h12V14",
  },
  observatory: {
    hue: 245,
    dark: "M20 46L68 18l14 24-50 24ZM6 57l15-8 7 14-15 7Z",
    light: `M64 14l14-8 19 34-15 7Z${oval(50, 56, 7)}`,
    lines: "M46 62L32 90M54 62l14 28M50 64v24M24 14v14M17 21h14",
  },
  library: {
    hue: 160,
    dark: box(12, 12, 76, 76, 5),
    light:
      "M20 20h11v27H20ZM31 25h11v22H31ZM50 25l10-4 10 23-10 3ZM22 70h32v10H22ZM26 60h26v10H26ZM66 56h13v24H66Z",
    lines: "M12 48h76",
  },
  lounge: {
    hue: 345,
    dark: box(12, 28, 76, 44, 14),
    light: box(16, 58, 68, 20, 5) + box(2, 48, 17, 30, 8) + box(81, 48, 17, 30, 8),
    lines: "M50 32v46M16 78v8M84 78v8M32 44h1M67 44h1",
  },
  workshop: {
    hue: 212,
    dark: gear(36, 58, 34),
    light: gear(77, 30, 21) + oval(36, 58, 11),
    lines: oval(77, 30, 6),
  },
  playroom: {
    hue: 290,
    dark: `${box(4, 58, 28, 28, 3)}M14 30L32 6l18 24Z${oval(80, 69, 17)}`,
    light: box(32, 58, 28, 28, 3) + box(18, 30, 28, 28, 3),
    lines: `${oval(32, 44, 6)}M40 78l6-12 6 12ZM64 64q16 10 32 0M66 78q14 6 28 0`,
  },
  canteen: {
    hue: 170,
    dark: `M44 60h12v22l12 6H32l12-6Z${oval(50, 54, 46, 14)}`,
    light: "M26 52V34q0-6 6-6h22q6 0 6 6v18q-17 7-34 0ZM70 40h14l-2 15H72Z",
    lines: "M26 38q6 8 11 0 6 8 12 0 6 8 11 0M43 28V18M78 40l4-12",
  },
};

const ROOMS = Object.values(ROOMS_BY_NAME);

/** A board with more spaces than there are kinds of room has some twice. */
export function roomOf(space: number): Room {
  return ROOMS[(space - 1) % ROOMS.length] as Room;
}
