import type { MarsTile } from "../../generated/wire";
import type { Spot } from "./sides";
import { sideName, t } from "./words";

/** A tile for a screen reader: where it lies from the explorer, its paths and its items. */
export function describeTile(tile: MarsTile, explorer: Spot): string {
  const far = (steps: number, back: string, on: string): string[] =>
    steps ? [t("map.far", { steps: Math.abs(steps), side: sideName(steps < 0 ? back : on) })] : [];
  const where = [...far(tile.y - explorer.y, "n", "s"), ...far(tile.x - explorer.x, "w", "e")];
  const names = tile.items.map((item) => item.name).join(", ");
  return [
    t("map.tile", { name: tile.name, where: where.join(", ") || t("map.here") }),
    ...Object.entries(tile.paths).map(([side, end]) => t(`map.${end}`, { side: sideName(side) })),
    ...(names ? [t("map.items", { names })] : []),
  ].join(" ");
}
