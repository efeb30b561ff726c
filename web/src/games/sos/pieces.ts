import type { SosView } from "../../client/generated/wire";
import type { Spot } from "../../kit/Token";
import type { Geometry } from "./geometry";
import { CENTRE } from "./polar";
import { alienName, t } from "./words";

/** Something that stands on the deck. */
export interface Piece {
  /** Stays the same when it moves. */
  key: string;
  /** Its name in offers. With a place after it, this is an action. */
  name: string;
  kind: "alien" | "hole" | "comet";
  /** The space that it is on, or the two that it lies between. */
  spaces: number[];
  /** The space or line that it is on, as offers name it. */
  place: string;
  at: Spot;
  size: number;
  label: string;
  /** An alien's letter. */
  alien?: string;
  isWanted?: boolean;
  /** The way that a comet's tail points. */
  degrees?: number;
}

/** `card` is the pair of aliens to mark. */
export function piecesOf(view: SosView, geometry: Geometry, card: string): Piece[] {
  return [...aliens(view, geometry, card), ...hole(view, geometry), ...comets(view, geometry)];
}

function aliens(view: SosView, geometry: Geometry, card: string): Piece[] {
  const all = Object.entries(view.aliens);
  return all.map(([alien, space]) => {
    const here = all.filter(([, other]) => other === space).map(([letter]) => letter);
    const floor = geometry.spaces[space - 1];
    const isWanted = card.includes(alien);
    return {
      key: alien,
      name: `move ${alien}`,
      kind: "alien",
      spaces: [space],
      place: `${space}`,
      at: (here.length > 1 ? floor?.pair[here.indexOf(alien)] : floor?.centre) ?? CENTRE,
      size: (here.length > 1 ? 11 : 13.4) * geometry.scale,
      label: t(isWanted ? "alien.wanted" : "alien", { name: alienName(alien), space }),
      alien,
      isWanted,
    };
  });
}

function hole({ hole: space }: SosView, geometry: Geometry): Piece[] {
  if (space === null) return [];
  const at = geometry.spaces[space - 1]?.centre ?? CENTRE;
  const label = t("hole", { space });
  return [
    {
      key: "hole",
      name: "hole",
      kind: "hole",
      spaces: [space],
      place: `${space}`,
      at,
      size: 14.5 * geometry.scale,
      label,
    },
  ];
}

function comets(view: SosView, geometry: Geometry): Piece[] {
  return view.comets.flatMap((place, index) => {
    const line = geometry.lines.find(({ name }) => name === place);
    if (!line) return [];
    return {
      key: `comet${index}`,
      name: `comet ${place}`,
      kind: "comet",
      spaces: [line.low, line.high],
      place,
      at: line.anchor,
      size: 9 * geometry.scale,
      degrees: line.degrees,
      label: t("comet", { low: line.low, high: line.high }),
    };
  });
}
