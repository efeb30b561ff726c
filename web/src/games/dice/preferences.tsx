import ring from "prop:counterclockwise-arrows-button";
import torch from "prop:flashlight";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../client/table";
import { remembered } from "../../kit/storage";
import { SettingTile } from "../../kit/Tile";
import { t } from "./words";
import "./glow.css";

const glows = remembered("glow", false);
/** People sit round a touch screen, and side by side at a keyboard. */
export const sitsRound = remembered("sit-round", matchMedia("(pointer: coarse)").matches);

export function useGlow(): void {
  const isOn = glows.value;
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("glow", isOn);
    return () => document.documentElement.classList.remove("glow");
  }, [isOn]);
}

export function MenuTiles({ table }: { table: Table<unknown> }): JSX.Element {
  return (
    <>
      <SettingTile label={t("menu.glow")} picture={torch} setting={glows} />
      {table.you.seats.length > 1 && (
        <SettingTile label={t("menu.facing")} picture={ring} setting={sitsRound} />
      )}
    </>
  );
}
