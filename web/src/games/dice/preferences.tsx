import ring from "prop:counterclockwise-arrows-button";
import moon from "prop:crescent-moon";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../client/table";
import { Prop } from "../../kit/Icon";
import { remembered } from "../../kit/storage";
import { Tile } from "../../kit/Tile";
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
  const tile = (label: string, picture: string, setting: typeof glows): JSX.Element => {
    const toggle = (): void => {
      setting.value = !setting.value;
    };
    return (
      <Tile label={label} on={setting.value} onClick={toggle}>
        <Prop src={picture} />
      </Tile>
    );
  };
  return (
    <>
      {tile(t("menu.glow"), moon, glows)}
      {table.you.seats.length > 1 && tile(t("menu.facing"), ring, sitsRound)}
    </>
  );
}
