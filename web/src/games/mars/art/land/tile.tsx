// The ground and the paths of a tile, in a 100 by 100 box.
import type { JSX } from "preact";
import type { MarsTile } from "../../../../client/generated/wire";
import type { Tone } from "../../../../kit/art/palette";
import { Inked, oval, Patch, Streak } from "../../../../kit/art/shapes";
import { SIDES } from "../../sides";
import { Boulder } from "../places/parts";
import { BASALT } from "../places/tones";

const SHADE = "#d96a3c";
const LIGHT = "#f9a263";
const TRAIL = "#ffdfa6";

/** Each runs north from the middle, and meets the edge squarely so that it joins its neighbour's. */
const COURSES = {
  joined: "M50 50C43 36 58 26 52 12Q50 6 50-1",
  open: "M50 50C43 36 58 26 52 12Q48 0 50-14",
  blocked: "M50 50C43 36 56 28 52 16",
};

/** What lies at a path's end: sand over the seam with its neighbour, or its last traces. */
const TIPS = {
  joined: "M42.2-3h15.6v4H42.2Z",
  open: oval(49.5, -14, 8, 4) + oval(50, -23, 6, 2.6) + oval(51, -30, 3.6, 1.8),
};

/** `tone` is the colour of the soil round the landmark. */
export function Terrain({ tone }: { tone: Tone }): JSX.Element {
  return (
    <Inked>
      <Patch d="M56 28Q58 13 80 14Q109 14 109 30Q107 44 82 44Q56 44 56 28Z" fill={tone.base} />
      <Patch d={oval(20, 22, 13, 7)} fill={LIGHT} />
      <Patch
        d={oval(20, 21, 9.5, 4.4) + oval(84, 88, 4, 2.2) + oval(75, 92, 2, 1.2)}
        fill={SHADE}
      />
      <Streak d="M9 80q7-5 14-1M17 88q7-5 14-1M68 72q8-5 16-1" color={LIGHT} width={2} />
      <Patch d={oval(9, 36, 2.4, 1.4) + oval(33, 8, 2, 1.2) + oval(31, 70, 2, 1.2)} fill={SHADE} />
    </Inked>
  );
}

/** An open path runs on into the dust, and a blocked one ends at a fall of rocks. */
export function Trails({ paths }: { paths: MarsTile["paths"] }): JSX.Element {
  const trails = SIDES.flatMap(({ letter }, place) => {
    const end = paths[letter];
    return end ? [{ letter, end, turn: `rotate(${90 * place} 50 50)` }] : [];
  });
  const courses = trails.map(({ letter, end, turn }) => (
    <path key={letter} d={COURSES[end]} transform={turn} />
  ));
  return (
    <g fill="none">
      <circle cx="50" cy="50" r="14.5" fill="#c85a36" />
      <g stroke="#c85a36" stroke-width="20">
        {courses}
      </g>
      <g stroke={TRAIL} stroke-width="16">
        {courses}
      </g>
      <g stroke="#eab577" stroke-width="2.4" stroke-linecap="round" stroke-dasharray="3 8">
        {courses}
      </g>
      <circle cx="50" cy="50" r="12.5" fill={TRAIL} />
      {trails.map(({ letter, end, turn }) => (
        <g key={letter} transform={turn}>
          {end === "blocked" ? <Rockfall /> : <path d={TIPS[end]} fill={TRAIL} />}
        </g>
      ))}
    </g>
  );
}

function Rockfall(): JSX.Element {
  return (
    <Inked transform="translate(52 14) scale(.62)">
      <Boulder x={-15} y={3} tone={BASALT} />
      <Boulder x={15} y={4} size={0.9} tone={BASALT} />
      <Boulder x={0} y={0} size={1.3} tone={BASALT} />
    </Inked>
  );
}
