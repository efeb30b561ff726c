import type { JSX } from "preact";
import type { MarsView } from "../../../client/generated/wire";
import type { EndingProps } from "../../shared/game";
import { LiftOff } from "./LiftOff";
import { Rescue } from "./Rescue";
import { reasonOf } from "./summary";
import "./ending-scene.css";

export function EndingScene({ table }: EndingProps<MarsView>): JSX.Element {
  const reason = reasonOf(table);
  const player = table.seats[0] ?? {};
  const artifacts = table.view.items.filter((item) => item.artifact);
  if (reason === "reached_ship") return <LiftOff {...{ player, artifacts }} />;
  const isShipFound = table.view.tiles.some((tile) => tile.ship);
  return <Rescue {...{ reason, player, artifacts, isShipFound }} />;
}
