import bell from "prop:bell";
import moon from "prop:crescent-moon";
import voice from "prop:speaker-high-volume";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lastGameStage, setLastGameStage } from "../../client/players/last-game";
import { hasLadder } from "../../client/players/levels";
import { freeFaces, players } from "../../client/players/store";
import { shelfGames } from "../../client/requests";
import { Button } from "../../kit/Button";
import { report } from "../../kit/errors";
import { FileButton } from "../../kit/FileButton";
import { Prop } from "../../kit/Icon";
import { useLoaded } from "../../kit/loading";
import { notify } from "../../kit/Notices";
import { soundIsOn } from "../../kit/sound";
import { readsToNonReaders } from "../../kit/speech";
import { SettingTile, Tile } from "../../kit/Tile";
import { PlayerDialog } from "../shared/PlayerDialog";
import { SubPage } from "../shared/SubPage";
import { t as common } from "../shared/words";
import { PlayerCard } from "./PlayerCard";
import { openPlayers, savePlayers } from "./players-file";
import { t } from "./words";
import "./parents.css";

export default function Parents(): JSX.Element {
  const games = useLoaded("shelf", shelfGames).value?.filter(hasLadder) ?? [];
  const [isAdding, setAdding] = useState(false);

  const isLast = lastGameStage() !== null;
  const open = ([file]: [File, ...File[]]): void => {
    openPlayers(file).then((count) => notify(t("file.added", { count }), "score"), report);
  };
  return (
    <SubPage title={t("title")}>
      <div class="tiles">
        <SettingTile label={t("sound")} picture={bell} setting={soundIsOn} />
        <SettingTile label={t("read_aloud")} picture={voice} setting={readsToNonReaders} />
        <Tile
          label={t("last_game")}
          on={isLast}
          onClick={() => setLastGameStage(isLast ? null : "announced")}
        >
          <Prop src={moon} />
        </Tile>
      </div>
      <p class="quiet">{t("last_game.about")}</p>
      <h2>{t("players")}</h2>
      <p class="quiet">{t(players.value.length > 0 ? "players.about" : "players.none")}</p>
      {players.value.map((player) => (
        <PlayerCard key={player.id} player={player} games={games} />
      ))}
      <div class="buttons">
        {freeFaces().length > 0 && (
          <Button icon="plus" onClick={() => setAdding(true)}>
            {common("player.new")}
          </Button>
        )}
        {players.value.length > 0 && (
          <Button icon="download" onClick={savePlayers}>
            {t("file.save")}
          </Button>
        )}
        <FileButton label={t("file.open")} onFiles={open} />
      </div>
      <p class="quiet">{t("file.about")}</p>
      {isAdding && <PlayerDialog isQuiet onClose={() => setAdding(false)} />}
    </SubPage>
  );
}
