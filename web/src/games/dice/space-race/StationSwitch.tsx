import door from "prop:door";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reachesOtherDevices } from "../../../client/site";
import { isFinished, isHost, type Table } from "../../../client/table";
import { Button } from "../../../kit/Button";
import { ConfirmDialog } from "../../../kit/ConfirmDialog";
import { Prop } from "../../../kit/Icon";
import { Tile } from "../../../kit/Tile";
import type { MenuTilesProps } from "../../shared/game";
import type { DiceView } from "../game";
import { t } from "../words";

function maySwitch(table: Table<unknown>): boolean {
  const { options } = table;
  const hasOtherRoom = reachesOtherDevices && options.variant === "dash" && options.strides === 0;
  return hasOtherRoom && isHost(table) && !isFinished(table);
}

/** Offers the other room before the first round, and between rounds, when no finger is racing. */
export function StationInvitation({
  table,
  invite,
}: Pick<MenuTilesProps<DiceView>, "table" | "invite">): JSX.Element | null {
  const isWanted = maySwitch(table) && !table.roles.includes("station");
  useEffect(() => {
    if (isWanted && table.view.round === 0) invite("station");
  }, []);
  if (!isWanted || table.view.is_racing) return null;
  return (
    <div class="station-switch">
      <Button tone="sun" onClick={() => invite("station")}>
        {t("station.invite")}
      </Button>
    </div>
  );
}

/** The menu's tile that sets up the other room, or asks whether to give it up. */
export function StationTile({
  table,
  invite,
  dismiss,
}: MenuTilesProps<unknown>): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  if (!maySwitch(table)) return null;
  const hasStation = table.roles.includes("station");
  const stop = (): void => {
    dismiss("station");
    setAsking(false);
  };
  return (
    <>
      <Tile
        label={t(hasStation ? "station.dismiss" : "station.invite")}
        onClick={() => (hasStation ? setAsking(true) : invite("station"))}
      >
        <Prop src={door} />
      </Tile>
      {isAsking && (
        <ConfirmDialog
          title={t("station.dismiss.title")}
          yes={t("station.dismiss.yes")}
          no={t("station.dismiss.no")}
          onSure={stop}
          onClose={() => setAsking(false)}
        >
          <p>{t("station.dismiss.text")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
