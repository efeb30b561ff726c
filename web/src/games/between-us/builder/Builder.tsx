import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../../kit/Button";
import { Choice } from "../../../kit/Choice";
import { Undo } from "../../../kit/Undo";
import { api } from "../../../shell/api";
import { SetUp } from "../../../shell/home/SetUp";
import { useLoaded } from "../../../shell/loading";
import { useTitle } from "../../../shell/Page";
import { goHome } from "../../../shell/router";
import { chooseTrack, refTo } from "../collection";
import { HouseRuleChoices } from "../SetUp";
import { GAME, houseRules } from "../tracks";
import { t } from "../words";
import { Bench } from "./Bench";
import { useDrafting } from "./drafting";
import { Keeping } from "./Keeping";
import { OddsBar } from "./OddsBar";
import { Opening } from "./Opening";
import { useOdds } from "./odds";
import "./builder.css";

export default function Builder(): JSX.Element {
  const { draft, earlier, edit, rename, open, undo, keep } = useDrafting();
  const [players, setPlayers] = useState(2);
  const [isSettingUp, setSettingUp] = useState(false);
  const odds = useOdds(draft.track, players, houseRules.value);
  const game = useLoaded(GAME, api.games).value?.find(({ id }) => id === GAME);
  useTitle(t("compose"));

  const play = (): void => {
    chooseTrack(refTo(keep()));
    setSettingUp(true);
  };
  return (
    <main class="builder">
      <header>
        <IconButton icon="home" label={t("builder.home")} onClick={goHome} />
        <h1>{t("compose")}</h1>
        <Undo possible={earlier.length > 0} onTap={undo} />
        <Button icon="play" tone="sun" onClick={play}>
          {t("builder.play")}
        </Button>
      </header>
      <OddsBar {...odds} />
      <Bench track={draft.track} onChange={edit} />
      <div class="builder-rest">
        <Keeping draft={draft} earlier={earlier} onRename={rename} />
        <Opening draft={draft} onOpen={open} />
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
            <HouseRuleChoices />
          </div>
        </details>
      </div>
      {isSettingUp && game && <SetUp game={game} onClose={() => setSettingUp(false)} />}
    </main>
  );
}
