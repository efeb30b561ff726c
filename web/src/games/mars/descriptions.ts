import type { MarsTile } from "../../client/generated/wire";
import { listOf } from "../../kit/words";
import { cardText } from "./card-text";
import type { Spot } from "./sides";
import { sideName, t } from "./words";

export function whereFrom(explorer: Spot, { x, y }: Spot): string {
  const far = (steps: number, back: string, on: string): string[] =>
    steps ? [t("map.far", { steps: Math.abs(steps), side: sideName(steps < 0 ? back : on) })] : [];
  const parts = [...far(y - explorer.y, "n", "s"), ...far(x - explorer.x, "w", "e")];
  return listOf(parts, "unit") || t("map.here");
}

/** A tile for a screen reader: where it lies from the explorer, its paths and its items. */
export function describeTile(tile: MarsTile, explorer: Spot): string {
  const names = listOf(
    tile.items.map((item) => cardText(item.name)),
    "unit",
  );
  return [
    t("map.tile", { name: cardText(tile.name), where: whereFrom(explorer, tile) }),
    ...Object.entries(tile.paths).map(([side, end]) => t(`map.${end}`, { side: sideName(side) })),
    ...(names ? [t("map.items", { names })] : []),
  ].join(" ");
}
