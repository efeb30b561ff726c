import flag from "prop:chequered-flag";
import trophy from "prop:trophy";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goHome, goToReplay } from "../../client/router";
import { isSpectator, mayHaveRecord } from "../../client/table";
import { sayAll } from "../../client/wording";
import { Avatar } from "../../kit/Avatar";
import { Button, IconButton } from "../../kit/Button";
import { Confetti } from "../../kit/Confetti";
import { Dialog } from "../../kit/Dialog";
import { Prop } from "../../kit/Icon";
import { useChange } from "../../kit/motion";
import { readAloud } from "../../kit/speech";
import { listOf } from "../../kit/words";
import { t as common } from "../shared/words";
import type { AtTable } from "./context";
import { playAgain } from "./rematch";
import { t } from "./words";
import "./result.css";

/** Long enough to see the winning move land. */
const LAST_LOOK_MS = 1300;

export function Result({ live, update, game, module }: AtTable): JSX.Element {
  const justWon = update.outcome !== null && update.events.length > 0;
  const [stage, setStage] = useState<"looking" | "open" | "closed">(justWon ? "looking" : "open");
  useEffect(() => {
    if (stage !== "looking") return;
    const timer = setTimeout(() => setStage("open"), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [stage]);
  const invitation = sayAll(live.story.value.filter(({ key }) => key.startsWith("rematch")));
  useChange(invitation, () => {
    setStage("open");
    readAloud(invitation);
  });

  if (stage !== "open") {
    return (
      <div class="result-reopen buttons" hidden={stage === "looking"}>
        <Button tone="sun" big autofocus onClick={() => setStage("open")}>
          {t("result.show")}
        </Button>
      </div>
    );
  }
  const winners = update.outcome?.winners ?? [];
  const names = listOf(winners.map((seat) => update.seats[seat]?.name ?? ""));
  const { ending } = module;
  const footer = (
    <>
      <p class="result-invitation" role="status">
        {invitation}
      </p>
      <IconButton icon="home" label={common("home")} onClick={goHome} guarded={game.supervised} />
      {(update.rematch || !isSpectator(update)) && (
        <Button icon="again" tone="sun" big autofocus onClick={() => playAgain(live)}>
          {t(isSpectator(update) ? "result.watch_next" : "result.again")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={
        ending?.title(update) ??
        t(update.status === "ended" ? "result.ended" : "result.title", {
          names,
          winners: winners.length,
        })
      }
      class="result"
      staysOpen
      startsAtTitle={game.real_time}
      onClose={() => setStage("closed")}
      footer={footer}
    >
      {ending ? (
        <ending.Body table={update} story={live.story.value} />
      ) : (
        <Podium update={update} module={module} />
      )}
      {mayHaveRecord(update, game) && (
        <div class="result-looks buttons">
          <Button icon="film" guarded={game.supervised} onClick={() => goToReplay(update.code)}>
            {t("result.replay")}
          </Button>
          {game.coached && (
            <Button icon="chart" onClick={() => goToReplay(update.code, "?review")}>
              {t("result.review")}
            </Button>
          )}
        </div>
      )}
      {winners.length > 0 && <Confetti />}
    </Dialog>
  );
}

function Podium({ update, module }: Pick<AtTable, "update" | "module">): JSX.Element {
  const winners = update.outcome?.winners ?? [];
  return (
    <>
      <div class="result-podium">
        {update.seats.map(
          (player, seat) => winners.includes(seat) && <Avatar key={seat} of={player} seat={seat} />,
        )}
        <Prop src={winners.length > 0 ? trophy : flag} />
      </div>
      <ol class="result-scores">
        {update.seats.map((player, seat) => (
          <li key={seat} class={winners.includes(seat) ? "winner" : undefined}>
            <Avatar of={player} seat={seat} />
            <bdi>{player.name}</bdi>
            {winners.includes(seat) && <Prop src={trophy} class="result-cup" />}
            {module.score?.(update.view, seat)}
          </li>
        ))}
      </ol>
    </>
  );
}
