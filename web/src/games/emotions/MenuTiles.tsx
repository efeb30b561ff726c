import phone from "prop:mobile-phone";
import button from "prop:red-circle";
import clock from "prop:timer-clock";
import type { JSX } from "preact";
import type { EmotionsView } from "../../client/generated/wire";
import { reachesOtherDevices } from "../../client/site";
import { isHost } from "../../client/table";
import { Prop } from "../../kit/Icon";
import { Tile } from "../../kit/Tile";
import type { MenuTilesProps } from "../shared/game";
import { CallHome } from "./CallHome";
import { isScanning, SCAN_SECONDS, scanSeconds } from "./scanning";
import { t } from "./words";

export function MenuTiles({
  table,
  act,
  invite,
  dismiss,
}: MenuTilesProps<EmotionsView>): JSX.Element {
  const isHere = table.you.roles.includes("grown_up");
  const toggleScanning = (): void => {
    isScanning.value = !isScanning.value;
  };
  const nextPace = (): void => {
    const next = (SCAN_SECONDS.indexOf(scanSeconds.value) + 1) % SCAN_SECONDS.length;
    scanSeconds.value = SCAN_SECONDS[next] ?? scanSeconds.value;
  };
  return (
    <>
      <CallHome table={table} act={act} />
      <Tile label={t("scan")} on={isScanning.value} onClick={toggleScanning}>
        <Prop src={button} />
      </Tile>
      {isScanning.value && (
        <Tile label={t("scan.pace", { seconds: scanSeconds.value })} onClick={nextPace}>
          <Prop src={clock} />
        </Tile>
      )}
      {reachesOtherDevices && isHost(table) && (
        <Tile
          label={t(isHere ? "grown_up.phone" : "grown_up.here")}
          onClick={() => (isHere ? invite : dismiss)("grown_up")}
        >
          <Prop src={phone} />
        </Tile>
      )}
    </>
  );
}
