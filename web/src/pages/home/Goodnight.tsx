import moon from "prop:first-quarter-moon-face";
import asleep from "prop:zzz";
import type { JSX } from "preact";
import { setLastGameStage } from "../../client/players/last-game";
import { currentPlayer } from "../../client/players/store";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Prop } from "../../kit/Icon";
import { useSpoken } from "../../kit/spoken";
import { t } from "./words";
import "./goodnight.css";

/** In place of the shelf, after the last game. */
export function Goodnight(): JSX.Element {
  const player = currentPlayer.value;
  useSpoken(t("goodnight.text"));
  return (
    <main class="splash goodnight">
      <div class="goodnight-scene">
        <Prop src={moon} />
        {player && <Avatar of={player} />}
        <Prop src={asleep} />
      </div>
      <h1>{t("goodnight")}</h1>
      <p>{t("goodnight.text")}</p>
      <Button guarded onClick={() => setLastGameStage(null)}>
        {t("goodnight.wake")}
      </Button>
    </main>
  );
}
