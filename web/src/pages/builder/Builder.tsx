import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shelfGames } from "../../client/requests";
import { goHome } from "../../client/router";
import { chooseTrack, refTo } from "../../games/between-us/collection";
import { HouseRuleChoices } from "../../games/between-us/SetUp";
import { changeHouseRules, GAME, houseRules } from "../../games/between-us/tracks";
import { Button, IconButton } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { useLoaded } from "../../kit/loading";
import { Undo } from "../../kit/Undo";
import { SetUp } from "../home/SetUp";
import { useTitle } from "../shared/Page";
import { useDraftHistory } from "./draft-history";
import { OddsBar } from "./OddsBar";
import { OpenTrack } from "./OpenTrack";
import { useOdds } from "./odds";
import { SaveAndShare } from "./SaveAndShare";
import { TrackEditor } from "./TrackEditor";
import { t } from "./words";
import "./builder.css";

export default function Builder(): JSX.Element {
  const { draft, earlier, edit, rename, open, undo, keep } = useDraftHistory();
  const [players, setPlayers] = useState(2);
  const [isSettingUp, setSettingUp] = useState(false);
  const odds = useOdds(draft.track, players, houseRules.value);
  const game = useLoaded(GAME, shelfGames).value?.find(({ id }) => id === GAME);
  useTitle(t("builder.title"));

  const play = (): void => {
    chooseTrack(refTo(keep()));
    setSettingUp(true);
  };
  return (
    <main class="builder">
      <header>
        <IconButton icon="home" label={t("builder.home")} onClick={goHome} />
        <h1>{t("builder.title")}</h1>
        <Undo possible={earlier.length > 0} onTap={undo} />
        <Button icon="play" tone="sun" onClick={play}>
          {t("builder.play")}
        </Button>
      </header>
      <OddsBar {...odds} />
      <TrackEditor track={draft.track} onChange={edit} />
      <div class="builder-rest">
        <SaveAndShare draft={draft} earlier={earlier} onRename={rename} />
        <OpenTrack draft={draft} onOpen={open} />
        <details>
          <summary>{t("builder.rules")}</summary>
          <div class="options">
            <Choice
              legend={t("builder.players")}
              titled
              options={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
              value={players}
              onChange={setPlayers}
            />
            <HouseRuleChoices rules={houseRules.value} onChange={changeHouseRules} />
          </div>
        </details>
      </div>
      {isSettingUp && game && <SetUp game={game} onClose={() => setSettingUp(false)} />}
    </main>
  );
}
